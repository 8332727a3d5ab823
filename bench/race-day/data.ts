/** What an hour of a sprint race costs a phone: Chromium, through a relay that counts its encrypted bytes both ways. */
import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, chromium } from 'playwright-core'
import type { Figure, Scale } from '../figure.js'
import { startRelay } from '../rig/relay.js'
import { recordedRace } from './races.js'
import { atTrack, type Track } from './track.js'

interface Phone {
  readonly path: string
  readonly savesData?: boolean
}

/** Each is for an hour. */
interface Use {
  readonly megabytes: number
  readonly sentMegabytes: number
  readonly updates: number
  readonly firstKilobytes: number
}

/** The page itself and its first updates are paid once, and so are counted apart. */
const SETTLING_MS = 5000
const COUNT_SWAPS = `window.swaps = 0; document.addEventListener('livetiming:swapped', function () { window.swaps++ })`
const SAVE_DATA = `Object.defineProperty(navigator.connection, 'saveData', { value: true })`

async function useOf(browser: Browser, { site }: Track, { path, savesData }: Phone, seconds: number): Promise<Use> {
  const bytes = { client: 0, server: 0 }
  const relay = await startRelay(Number(site.url.port), ({ length }, from) => {
    bytes[from] += length
  })
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    ignoreHTTPSErrors: true,
    extraHTTPHeaders: savesData ? { 'Save-Data': 'on' } : {},
  })
  try {
    if (savesData) await page.addInitScript(SAVE_DATA)
    await page.goto(`https://127.0.0.1:${relay.port}${path}`)
    const protocol = await page.evaluate(`performance.getEntriesByType('navigation')[0].nextHopProtocol`)
    if (protocol !== 'h2') throw new Error(`The phone spoke ${protocol}, not HTTP/2.`)
    await sleep(SETTLING_MS)
    await page.evaluate(COUNT_SWAPS)
    const firstKilobytes = (bytes.client + bytes.server) / 1000
    bytes.client = bytes.server = 0
    await sleep(seconds * 1000)
    const anHour = 3600 / seconds
    const use = {
      megabytes: ((bytes.client + bytes.server) * anHour) / 1e6,
      sentMegabytes: (bytes.client * anHour) / 1e6,
    }
    const swaps = await page.evaluate<number | undefined>('window.swaps')
    if (!swaps) throw new Error(`${path} did not stay live on the phone.`)
    return { ...use, updates: swaps * anHour, firstKilobytes }
  } finally {
    await page.close()
    relay.close()
  }
}

export async function* dataFigures(_: unknown, { sprint, keep, phoneSeconds }: Scale): AsyncGenerator<Figure> {
  if (!sprint) return void process.stdout.write("A phone's data needs a short race: name it with --sprint.\n")
  const race = await recordedRace(keep, sprint)
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--disable-gpu'],
  })
  const watch = (form: string, phones: readonly Phone[]): Promise<Use[]> =>
    atTrack({ race, front: 'nginx', flags: ['--notices', form] }, track =>
      Promise.all(phones.map(phone => useOf(browser, track, phone, phoneSeconds))),
    )
  const uses = await Promise.all([
    watch('version', [{ path: '/kiosk' }, { path: '/' }, { path: '/map' }, { path: '/', savesData: true }]),
    watch('rows', [{ path: '/' }]),
  ]).finally(() => browser.close())
  const [kiosk, table, map, saving, rows] = uses.flat() as [Use, Use, Use, Use, Use]
  const targets = [
    ["A phone's data in an hour, on the table", table, 1.75],
    ['On the map', map, 1.75],
    ['On the table, with Save-Data', saving, undefined],
    ['On the table, with --notices rows', rows, 1],
  ] as const
  for (const [name, { megabytes, sentMegabytes, updates, firstKilobytes }, most] of targets) {
    yield { name, unit: 'MB', ours: megabytes, beside: ['a kiosk', kiosk.megabytes], most }
    yield { name: '  of which it sent', unit: 'MB', ours: sentMegabytes, beside: ['a kiosk', kiosk.sentMegabytes] }
    yield { name: '  updates a minute', unit: '', ours: updates / 60, beside: ['a kiosk', kiosk.updates / 60] }
    yield { name: '  and before that, its first 5 s', unit: 'kB', ours: firstKilobytes }
  }
}
