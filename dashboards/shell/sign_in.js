// A restarted server has forgotten who signed in. A reload brings up its form.

const CHECK_MS = 3000;
const UNAUTHORIZED = 401;

/** @returns {() => void} Ends it. */
export default function watchSignIn() {
  const check = async () => {
    const answer = await fetch("_stcore/health").catch(() => null);
    if (answer?.status === UNAUTHORIZED) location.reload();
  };
  const timer = setInterval(check, CHECK_MS);
  return () => clearInterval(timer);
}
