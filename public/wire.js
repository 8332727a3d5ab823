// What a page and a node must agree on letter for letter, in ES5. It is served ahead of live.js, as one script, and
// the node runs it too: see lib/delivery/render/wire.ts.
this.wire = (function () {
  var LINK = /(<(?:a|link) (?!rel="manifest)[^<>]*?href=")(\/(?!assets\/)[^"#?]*)(\?[^"#]*|)([^"]*")( data-\w+|)/g;

  function address(page, path, search) {
    return page.base + path + '?' + search + (page.query ? '&' + page.query : '');
  }

  // What tells the server which version is this viewer's newest.
  function timing(page) {
    return (page.delay ? '&delay=' + page.delay : '') + (page.pace ? '&pace=' + page.pace : '');
  }

  function form(page) {
    return page.patches ? '&as=patch' : '';
  }

  // Less what a page's scripts work out for themselves: a clock's time, and where a mark is on the map.
  function lean(html) {
    return html.replace(/(data-runs="[^"]*">)[^<]+|(<g data-[^>]*) transform="[^"]*"/g, '$1$2');
  }

  return {
    lean: lean,

    // Links in parts are the same for everyone, and here get a viewer's choices. One marked `data-carry` gets each that it does not
    // make itself, and the mark then says what was added. Any other gets the delay, so that a page which forgets it gives nothing away.
    carry: function (html, viewer) {
      return html.replace(LINK, function (link, open, path, search, close, mark) {
        var carries = mark === ' data-carry';
        var wanted = carries ? viewer[path === viewer.path ? 'own' : 'carry'] : /\bdelay=\d+|$/.exec(viewer.carry)[0];
        var added = wanted
          .split('&')
          .filter(function (pair) {
            return pair && search.replace(/^\?|&amp;/g, '&').indexOf('&' + pair.split('=')[0] + '=') < 0;
          })
          .join('&amp;');
        if (!added || mark === ' data-undelayed') return link;
        added = (search ? '&amp;' : '?') + added;
        return open + path + search + added + close + (carries ? mark + '="' + added + '"' : mark);
      });
    },

    // From parts as a browser gives them, their text as the node wrote it, less the choices that their links were given.
    textOf: function (html) {
      return lean(html)
        .replace(/([?&][^"#]*)(#[^"]*|)(" data-carry)="\1"/g, '$2$3')
        .replace(/( data-carry| hidden)=""/g, '$1')
        .replace(/"><\/(circle|line|path|polyline|rect)>/g, '"/>')
        .replace(/&nbsp;/g, '\xa0')
        .replace(/"(?=[^<>]*<)/g, '&quot;')
        .replace(/'/g, '&#39;')
        .replace(/\\/g, '&#92;');
    },

    // Of a sample, since a patch checks the length too. It shows where a browser has put attributes in another order.
    sumOf: function (pieces) {
      var sum = 0;
      var at = 0;
      pieces.forEach(function (text) {
        for (; at < text.length; at += 29) sum = (sum * 31 + text.charCodeAt(at)) | 0;
        at -= text.length;
      });
      return sum;
    },

    streamAddress: function (page) {
      return address(page, '/events', 'view=' + page.view + form(page) + timing(page));
    },

    // It is the key of every cache on the way.
    pullAddress: function (page, since, version) {
      var versions = (since === null ? '' : '&since=' + since) + (version === null ? timing(page) : '&v=' + version);
      return address(page, '/fragments/' + page.view, (versions + '&epoch=' + page.epoch + form(page)).slice(1));
    },

    // lib/delivery/render/patch.ts has the format of these.
    patchesIn: function (json) {
      var patch = JSON.parse(json);
      return patch[0] && patch[0].pop ? patch : [patch];
    },

    applyPatch: function (old, patch) {
      if (typeof patch[0] === 'string') return { text: patch.join(''), changed: patch };
      if (patch.length && patch.shift() !== old.length) return null;
      var text = '';
      var from = 0;
      var changed = patch.map(function (edit) {
        var html = '';
        text += old.substr(from, edit[0]);
        from += edit.shift();
        edit.forEach(function (step) {
          if (!step.pop) html += step.trim ? step : old.substr(from, step);
          from += step.trim ? step.length : Number(step);
        });
        text += html;
        return html;
      });
      return { text: text + old.slice(from), changed: changed };
    },
  };
})();
