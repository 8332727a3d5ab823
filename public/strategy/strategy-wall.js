// Turns the strategy page through a field that does not fit the screen. One's own cars stay. ES5.
(function () {
  var label = document.getElementById('turning');
  // Among the cars that take turns: the first on this page, and the first on the next.
  var first = 0;
  var next = 0;

  function all(selector, within) {
    return Array.prototype.slice.call((within || document).querySelectorAll(selector));
  }

  function hideEmptyClasses() {
    all('#field section').forEach(function (section) {
      section.hidden = all('.plan:not([hidden])', section).length === 0;
    });
  }

  function overflows() {
    hideEmptyClasses();
    var bottom = document.getElementById('field').getBoundingClientRect().bottom + window.pageYOffset;
    // The foot is kept for the alerts and the count.
    return bottom > window.innerHeight - 2 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  // Lines differ in height with their crews, so a page is filled until one is too many. It has at least one.
  function showPage() {
    // The drivers' cards must leave room for the rivals. Each car's own line has its drivers' times and warnings too.
    var crews = document.getElementById('crews');
    crews.hidden = false;
    crews.hidden = crews.offsetHeight > window.innerHeight / 4;
    var lines = all('#field .plan:not(.own)');
    if (first >= lines.length) first = 0;
    lines.forEach(function (line) {
      line.hidden = true;
    });
    for (next = first; next < lines.length; next++) {
      lines[next].hidden = false;
      if (next > first && overflows()) {
        lines[next].hidden = true;
        break;
      }
    }
    hideEmptyClasses();
    document.getElementById('stints').hidden = next - first < lines.length;
    label.textContent = next - first < lines.length ? first + 1 + '\u2013' + next + '/' + lines.length : '';
  }

  document.addEventListener('livetiming:swapped', showPage);
  window.addEventListener('resize', showPage);
  setInterval(function () {
    first = next;
    showPage();
  }, label.getAttribute('data-turn') * 1000);
  showPage();
})();
