// Choosing a name loads the page again. Where the car's laps stand beside the table, the table stays where it was. ES5.
(function () {
  var KEY = 'livetiming-commentary';
  // A browser may refuse storage. The page then begins at its top.
  try {
    var top = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (top) window.scrollTo(0, Number(top));
    document.addEventListener('click', function (event) {
      var link = event.target.closest('a');
      var beside = document.querySelector('.one-car').getBoundingClientRect().left > 0;
      if (beside && link && link.pathname === location.pathname && /[?&]car=/.test(link.search))
        sessionStorage.setItem(KEY, window.pageYOffset);
    });
  } catch (_) {}
})();
