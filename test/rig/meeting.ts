// A club's meeting, set up at the desk as a script would.
import { createHash } from 'node:crypto'
import { crc32, deflateSync } from 'node:zlib'
import { wallClockAt } from '../../lib/features/meetings/timetable/wall-clock.js'
import { accountsFile, startBare } from '../desk/rig.js'
import { TOKEN } from './node.js'

/** A chequered flag, or noise that does not compress. */
export function png(width = 60, height = 40, noise = false) {
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data])
    const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)])
    framed.writeUInt32BE(data.length)
    framed.writeUInt32BE(crc32(body), framed.length - 4)
    return framed
  }
  const header = Buffer.from([0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 0, 0, 0, 0])
  const noisy = createHash('shake256', { outputLength: (width + 1) * height }).digest()
  const rows = Buffer.alloc((width + 1) * height).map((_, at) => {
    const [x, y] = [(at % (width + 1)) - 1, Math.floor(at / (width + 1))]
    return x < 0 ? 0 : noise ? noisy[at] : ((Math.floor(x / 10) + Math.floor(y / 10)) % 2) * 235
  })
  const parts = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))]
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts])
}

export const ENTRIES = `No\tGroup\tDriver\tCo-driver\tTeam\tCar\tClass
1\tGT\tDriver Alpha\tDriver Müller\tTeam A\tAlpha GT3\tPro
7\tGT\tDriver Beta\t\tTeam B\tBeta GT3\tAm
1\tMinis\tDriver Gamma\t\t\tMini One\tOpen
7\tMinis\tDriver Delta\t\t\tMini Seven\tOpen`

/** A feed that knows nothing of its cars but their numbers. */
export const table = (name: string, flag = 'green', best = '1:30.000') => `<classification>
  <session name="${name}" kind="race" flag="${flag}"/>
  <car position="1" number="1" laps="3" total_time="4:30.000" best_lap="${best}"${flag === 'chequered' ? ' state="finished"' : ''}/>
  <car position="2" number="7" laps="3" total_time="4:36.000" best_lap="1:32.000"${flag === 'chequered' ? ' state="finished"' : ''}/>
</classification>`

/** A zone in which it is now about noon, so that no test meets midnight. */
const hours = 12 - new Date().getUTCHours()
export const ZONE = `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}`
export const TODAY = wallClockAt(Date.now(), () => hours * 60).slice(0, 10)

export async function startMeeting(t, args: string[] = [], data?: string) {
  const flags = ['--accounts', await accountsFile(), '--token', TOKEN, '--silence', '600', '--timezone', ZONE]
  const node = await startBare(t, [...flags, ...args], data)
  const save = async (...form: Parameters<typeof node.send>) => {
    const answer = await node.send(...form)
    if (!answer.ok) throw new Error(`${form[0]}: ${await answer.text()}`)
    return answer.json()
  }
  const html = async (path: string) => (await fetch(node.url + path, { headers: { Accept: 'text/html' } })).text()
  return {
    ...node,
    save,
    html,
    words: async (path: string) => (await html(path)).replace(/^.*<main>|<[^>]+>/gs, ' ').replace(/\s+/g, ' '),
    push: (body: string, base = '') =>
      fetch(`${node.url}${base}/ingest`, { method: 'POST', body, headers: { Authorization: `Bearer ${TOKEN}` } }),
  }
}
