// The site's own address opens the notebook that was used last, or else the one in this script's data-path.
{
  let path = document.currentScript.dataset.path;
  try {
    path = localStorage.getItem(`loopboard:${new URL(".", location).pathname}`) ?? path;
  } catch {
    // The browser keeps nothing for this site.
  }
  location.replace("lab/index.html" + (location.search || `?path=${encodeURIComponent(path)}`));
}
