import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { chromium } from 'playwright-core'
import { programPath } from './needs.js'

export const PHONE = { viewport: { width: 375, height: 720 } }
export const DESKTOP = { viewport: { width: 1440, height: 900 } }

/** `open(url, contextOptions, prepare)` gives a page whose `errors` are its script's faults and its policy's refusals. */
export async function startBrowser(t, { keepsPages = false } = {}) {
  const browser = await chromium.launch({
    executablePath: programPath('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
    ignoreDefaultArgs: keepsPages ? ['--disable-back-forward-cache'] : [],
  })
  t.teardown(() => browser.close())
  return async (url, options = DESKTOP, prepare = () => {}) => {
    const page = await (await browser.newContext(options)).newPage()
    page.errors = []
    page.on('pageerror', error => page.errors.push(error.message))
    page.on('console', message => /Content Security Policy/.test(message.text()) && page.errors.push(message.text()))
    await prepare(page)
    await page.goto(url)
    return page
  }
}

/** What axe-core finds on the page, one line each. */
export async function violations(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'))
  const found = await page.evaluate('axe.run()')
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`)
}

/** The page, or a box in it. */
export const scrollsSideways = page =>
  page.evaluate(
    () =>
      document.documentElement.scrollWidth > innerWidth ||
      [...document.querySelectorAll('main *')].some(
        box => box.scrollWidth > box.clientWidth + 2 && /auto|scroll/.test(getComputedStyle(box).overflowX),
      ),
  )

/** Each kind of element that shows text under 12 px. Text in a drawing counts as it is scaled. */
export const smallText = page =>
  page.evaluate(() => {
    const found = [...document.body.querySelectorAll('*')].flatMap(element => {
      const hasText = [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim())
      if (!hasText || element.getClientRects().length === 0 || element.closest('.unseen')) return []
      const scale = element.getScreenCTM?.() ?? { a: 1, b: 0 }
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(scale.a, scale.b)
      return size < 11.99 ? [`${size.toFixed(1)} px: ${element.localName}.${element.closest('[class]').classList}`] : []
    })
    return [...new Set(found)]
  })

export const shownVersion = async page => Number(await page.getAttribute('#live', 'data-version'))
