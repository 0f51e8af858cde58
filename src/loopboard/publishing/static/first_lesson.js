// The site's own address opens a lesson. The build puts its name in this script's data-path.
location.replace("lab/index.html" + (location.search || `?path=${document.currentScript.dataset.path}`));
