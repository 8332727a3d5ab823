/** `npm run hosts -- RECORDING`. docs/operator/deploying.md explains it. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { Programs } from '../rig/programs.js'
import { SSH_CONFIG } from './host.js'
import { machineSources, makeImage, RUN } from './image.js'
import { doorsTo } from './network.js'

/** Whatever happens inside, its processes, mounts and network end with it. */
const APART = ['--net', '--mount', '--pid', '--fork', '--kill-child', '--mount-proc']

async function hosts(recording: string | undefined, { bare }: { readonly bare?: boolean }): Promise<void> {
  if (!recording && !bare) throw new Error('Name the recording of a race, or give --bare.')
  if (process.getuid?.() !== 0) throw new Error('Only root can start hosts.')
  const sources = await machineSources()
  await makeImage(sources)
  rmSync(RUN, { recursive: true, force: true })
  mkdirSync(RUN)
  const programs = new Programs()
  for (const { name, port, socket } of doorsTo(sources))
    programs.start('socat', [`UNIX-LISTEN:${socket},fork,backlog=128`, `TCP:${name}:${port}`])
  const inside = [fileURLToPath(new URL('inside.js', import.meta.url)), JSON.stringify({ sources, recording })]
  const child = spawn('unshare', [...APART, process.execPath, ...inside], { stdio: ['pipe', 'inherit', 'inherit'] })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.stdin.end())
  if (bare) process.stdout.write(`The way in will be: nsenter -t ${child.pid} -n ssh -F ${SSH_CONFIG} front\n`)
  const [code] = await once(child, 'exit')
  await programs.close()
  process.exitCode = code ?? 1
}

await new Command('npm run hosts --')
  .description('run the playbook on hosts of its own, in mid-race and under a crowd')
  .argument('[recording]', 'of one race')
  .option('--bare', 'only start three bare hosts, to try things by hand until Ctrl-C')
  .action(hosts)
  .parseAsync()
  .catch((error: Error) => {
    process.stderr.write(`${error.message}\n`)
    process.exitCode = 1
  })
