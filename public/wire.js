// What a page and a node must agree on letter for letter, in ES5. It is served ahead of live.js, as one script, and
// the node runs it too: see lib/delivery/render/wire.ts.
this.wire = (function () {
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

  return {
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
