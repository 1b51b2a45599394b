// Follows the link that navigation.py has drawn, as soon as Streamlit has put it on the page.
{
  const RETRY_MS = 3000; // now and then the click is lost, and the page stays where it was
  const from = location.pathname;
  const follow = () => {
    if (location.pathname !== from) return;
    const link = document.querySelector(".st-key-onward a");
    if (!(link instanceof HTMLElement)) return void setTimeout(follow, 20);
    link.click();
    setTimeout(() => link.isConnected && follow(), RETRY_MS);
  };
  follow();
}
