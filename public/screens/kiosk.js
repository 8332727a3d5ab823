// Fits the table to the screen, turns the pages of a long field, and keeps the screen awake. ES5.
(function () {
  var root = document.documentElement;
  var foot = document.getElementById('foot');
  var own = spaced(foot.getAttribute('data-pinned'));
  var leaders = Number(foot.getAttribute('data-leaders'));
  var rowsAsked = Number(foot.getAttribute('data-rows'));
  // A row's least height in em, and the most rows that can still be read from across a garage.
  var ROW_EM = 1.4;
  var READABLE_ROWS = 26;
  var perPage = READABLE_ROWS;
  var turns = 0;
  var fitted;

  // Cars may be typed as "21 021", "#21", or "5A" for 5a.
  function spaced(cars) {
    return (' ' + cars + ' ').toLowerCase().replace(/[#,\s]+/g, ' ');
  }

  function allRows() {
    return Array.prototype.slice.call(document.querySelectorAll('#timing tbody tr'));
  }

  // A heading's class names its column's width, in tenths of an em.
  function widthEm() {
    return Array.prototype.reduce.call(
      document.querySelectorAll('#timing th'),
      function (sum, heading) {
        return sum + / e(\d+)/.exec(heading.className)[1] / 10 + 0.8;
      },
      0.5
    );
  }

  function fit(count) {
    var table = document.getElementById('timing');
    var em = parseFloat(getComputedStyle(root).fontSize);
    var aroundEm = (table.offsetTop + foot.offsetHeight) / em + 2;
    var widest = Math.min(root.clientWidth / widthEm(), root.clientWidth / 30);
    var sizeFor = function (rows) {
      return Math.min(widest, root.clientHeight / (aroundEm + rows * ROW_EM));
    };
    var room = Math.floor((root.clientHeight / sizeFor(READABLE_ROWS) - aroundEm) / ROW_EM + 0.01);
    perPage = Math.max(1, Math.min(count, rowsAsked || room));
    root.style.fontSize = Math.floor(sizeFor(perPage) * 4) / 4 + 'px';
    var left = root.clientHeight - table.offsetTop - foot.offsetHeight;
    table.style.height = Math.min(left, (perPage + 1) * 2.6 * sizeFor(perPage)) + 'px';
  }

  // A browser's least font size or its rounding can make rows taller than was reckoned. Then a page takes fewer.
  function keepClearOfFoot(table) {
    var bottom = table.querySelector('table').getBoundingClientRect().bottom;
    if (bottom <= foot.getBoundingClientRect().top + 1 || perPage < 2) return;
    perPage--;
    showPage();
  }

  function showPage() {
    var rows = allRows();
    var table = document.getElementById('timing');
    var shape = [rows.length, root.clientWidth, root.clientHeight, table.offsetTop].join();
    if (shape !== fitted || !table.style.height) {
      // Twice, since what stands above the table may wrap differently at the new size.
      fit(rows.length);
      fit(rows.length);
      fitted = [rows.length, root.clientWidth, root.clientHeight, table.offsetTop].join();
    }
    var isOwn = function (row) {
      return own.indexOf(spaced(row.getAttribute('data-car'))) >= 0;
    };
    // At least one row is left to turn through.
    var pinned = rows
      .filter(isOwn)
      .concat(
        rows.slice(0, leaders).filter(function (row) {
          return !isOwn(row);
        })
      )
      .slice(0, perPage - 1);
    var others = rows.filter(function (row) {
      return pinned.indexOf(row) < 0;
    });
    var room = perPage - pinned.length;
    var pages = Math.ceil(others.length / room) || 1;
    // The last page reaches back, so that every page is full and no row changes height.
    var first = Math.max(0, Math.min((turns % pages) * room, others.length - room));
    var showing = pinned.concat(others.slice(first, first + room));
    rows.forEach(function (row, index) {
      var hidden = showing.indexOf(row) < 0;
      if (row.hidden !== hidden) row.hidden = hidden;
      // A line shows where places are skipped.
      if (!hidden && index > 0 && rows[index - 1].hidden) row.setAttribute('data-after-gap', '');
      else row.removeAttribute('data-after-gap');
    });
    if (rows.length) keepClearOfFoot(table);
    var label = pages > 1 ? (turns % pages) + 1 + '/' + pages : '';
    if (foot.firstChild.textContent !== label) foot.firstChild.textContent = label;
  }

  // The browser lets the lock go whenever the page is hidden.
  function stayAwake() {
    if (navigator.wakeLock && !document.hidden) navigator.wakeLock.request('screen').then(null, function () {});
  }

  root.className += ' paged';
  document.addEventListener('livetiming:swapped', showPage);
  document.addEventListener('visibilitychange', stayAwake);
  window.addEventListener('resize', showPage);
  setInterval(showPage, 1000);
  setInterval(function () {
    turns++;
    showPage();
  }, foot.getAttribute('data-turn') * 1000);
  showPage();
  stayAwake();
})();
