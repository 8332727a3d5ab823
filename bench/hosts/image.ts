/** A bare Debian, as a provider hands it over. It is made once, and kept in memory between runs. */
import { existsSync, renameSync, rmSync } from 'node:fs'
import { run, shell } from './shell.js'

export const FOLDER = '/var/tmp/livetiming-hosts'
export const IMAGE: string = `${FOLDER}/base`
/** All that belongs to one run. It is left for a look afterwards, until the next. */
export const RUN: string = `${FOLDER}/run`
export const SUITE = 'trixie'

const PACKAGES = 'systemd,systemd-sysv,dbus,python3,openssh-server,ca-certificates,iproute2'

/** Where this machine gets its own packages. The hosts can reach nothing else. */
export interface Sources {
  readonly debian: string
  readonly npm: string
}

export async function machineSources(): Promise<Sources> {
  const mirrors = await run('apt-get', 'indextargets', '--format', '$(REPO_URI)', 'Label: Debian')
  const [debian] = mirrors.split('\n')
  if (!debian?.startsWith('http')) throw new Error('apt names no Debian mirror on the web. Run apt-get update.')
  return { debian, npm: await run('npm', 'config', 'get', 'registry') }
}

export async function makeImage({ debian }: Sources): Promise<void> {
  await shell(`mkdir -p ${FOLDER}; mountpoint -q ${FOLDER} || mount -t tmpfs -o mode=755,size=10g hosts ${FOLDER}`)
  if (existsSync(IMAGE)) return
  rmSync(`${IMAGE}.part`, { recursive: true, force: true })
  await run('debootstrap', '--variant=minbase', `--include=${PACKAGES}`, SUITE, `${IMAGE}.part`, debian)
  renameSync(`${IMAGE}.part`, IMAGE)
}
