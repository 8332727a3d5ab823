/** `npm run soak -- [UPDATES]`. CHROMIUM names the browser, where it is not /usr/bin/chromium. */
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { projectFile } from '../../lib/base/project-files.js'
import { soak } from './soak.js'

const SAMPLES = 10
const updates = Number(process.argv[2] ?? 50_000)
const token = randomUUID()
const data = mkdtempSync(join(tmpdir(), 'livetiming-soak-'))
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--disable-gpu'],
})
const flags = ['--port', '0', '--data', data, '--token', token, '--record-limit', '0']
const node = spawn(process.execPath, [projectFile('bin/livetiming.js'), 'serve', ...flags], {
  stdio: ['ignore', 'pipe', 'inherit'],
})
try {
  const url = /http:\/\/[^/]+/.exec(String(await once(node.stdout, 'data')))?.[0] ?? ''
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } })
  await page.goto(`${url}/kiosk?cars=7`)
  console.table(await soak(page, url, token, updates, SAMPLES))
} finally {
  await browser.close()
  node.kill('SIGKILL')
  rmSync(data, { recursive: true, force: true })
}
