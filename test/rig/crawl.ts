// Finds pages as a viewer does, by following links, so that a new page is tested without being named.

const unescaped = text => text.replaceAll('&#39;', "'").replaceAll('&quot;', '"').replaceAll('&amp;', '&')
const attribute = (tag, name) => unescaped(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '')

/** A form counts as the link that it makes when it is sent as it stands. */
function formLink(form) {
  const fields = [...form.matchAll(/<input [^>]*>/g)]
    .map(([tag]) => tag)
    .filter(tag => !/type="(checkbox|radio)"/.test(tag) || / checked/.test(tag))
    .map(tag => [attribute(tag, 'name'), attribute(tag, 'value')])
  return `${attribute(form, 'action').split('#')[0]}?${new URLSearchParams(fields.filter(([, value]) => value))}`
}

/** Where a page or an Atom feed leads. The link that takes the delay off is left out. */
export function linksIn(text) {
  const links = [...text.matchAll(/<(?:a|link) [^>]*>/g)].filter(([tag]) => !tag.includes('data-undelayed'))
  const forms = [...text.matchAll(/<form (?![^>]*method="post").*?<\/form>/gs)]
  return [...links.map(([tag]) => attribute(tag, 'href')), ...forms.map(([form]) => formLink(form))]
}

/** Yields `{ url, from, status, isPage, text }` for the first address of each kind. Streams and the desk are not opened. */
export async function* crawl(start, kindOf = url => url.pathname) {
  const queue = [{ url: new URL(start), from: null }]
  const seen = new Set([kindOf(queue[0].url)])
  for (const { url, from } of queue) {
    const response = await fetch(url, { headers: { Accept: 'text/html,*/*' } })
    const type = response.headers.get('content-type') ?? ''
    const endless = /event-stream|ndjson/.test(type)
    const text = endless ? ((await response.body.cancel()) ?? '') : await response.text()
    yield { url, from, status: response.status, isPage: type.includes('html'), text }
    for (const href of /html|atom/.test(type) ? linksIn(text) : []) {
      const next = new URL(href, url)
      if (next.origin !== url.origin || /^\/assets\/|\/desk\b/.test(next.pathname) || seen.has(kindOf(next))) continue
      seen.add(kindOf(next))
      queue.push({ url: next, from: url })
    }
  }
}

/** The path and query of one page of each kind: one car's stands for all cars'. */
export async function pagesFrom(start) {
  const pages = []
  for await (const { url, isPage } of crawl(start, url => url.pathname.replace(/\/[^/]*\d[^/]*/g, '/N')))
    if (isPage) pages.push(url.pathname + url.search)
  return pages
}
