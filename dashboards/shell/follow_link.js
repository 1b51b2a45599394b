// Follows the link that navigation.py has drawn, as soon as Streamlit has put it on the page.
{
  const follow = () => {
    const link = document.querySelector(".st-key-onward a");
    if (link instanceof HTMLElement) link.click();
    else setTimeout(follow, 20);
  };
  follow();
}
