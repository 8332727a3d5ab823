// A container of deploy/kubernetes, under the conditions that its manifest sets, in bubblewrap. It shares this machine's network.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, chownSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import { parseAllDocuments } from 'yaml'
import { programPath, projectPath } from './needs.js'
import { scratch } from './node.js'

const SYSTEM = [
  '/usr',
  '/bin',
  '/sbin',
  '/lib',
  '/lib64',
  '/etc/alternatives',
  '/etc/ld.so.cache',
  '/etc/passwd',
  '/etc/group',
  '/etc/resolv.conf',
]
const UNITS = { Mi: 2 ** 20, Gi: 2 ** 30 }
const AS_ROOT = process.getuid?.() === 0

export const bytesOf = quantity => Number.parseInt(quantity, 10) * UNITS[quantity.slice(-2)]

/** The pod of the workload that a file begins with, and its one container. */
export function podIn(file) {
  const { spec } = parseAllDocuments(readFileSync(projectPath('deploy/kubernetes', file), 'utf8'))[0].toJS()
  const { containers, securityContext, volumes } = spec.template.spec
  const claims = (spec.volumeClaimTemplates ?? []).map(({ metadata }) => metadata)
  return {
    ...containers[0],
    security: { ...securityContext, ...containers[0].securityContext },
    volumes: [...volumes, ...claims],
  }
}

function mountsOf({ volumeMounts, volumes, security }, folders) {
  return volumeMounts.flatMap(({ name, mountPath, readOnly }) => {
    const { secret, configMap } = volumes.find(volume => volume.name === name)
    const folder = folders[name] ?? scratch()
    // As the kubelet leaves a volume: root's, and open to the pod's group.
    if (AS_ROOT)
      for (const file of ['', ...readdirSync(folder)]) {
        chownSync(`${folder}/${file}`, 0, security.fsGroup ?? 0)
        chmodSync(`${folder}/${file}`, file ? 0o640 : 0o2770)
      }
    return [readOnly || secret || configMap ? '--ro-bind' : '--bind', folder, mountPath]
  })
}

/** Only root can really become another user. Anybody else is given that user's number in a namespace. */
function becoming({ runAsUser: user, runAsGroup: group, fsGroup = group }) {
  return AS_ROOT
    ? ['setpriv', `--reuid=${user}`, `--regid=${group}`, `--groups=${fsGroup}`, '--no-new-privs', '--bounding-set=-all']
    : ['--unshare-user', '--uid', `${user}`, '--gid', `${group}`]
}

/** The highest resident memory that each living process has had, added up. */
function peakOf(pid) {
  try {
    const own = 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0)
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []
    return children.reduce((sum, child) => sum + peakOf(child), own)
  } catch {
    return 0
  }
}

/**
 * `image` stands for the image: the `program` that it brings, its `files` as `{ inside: here }`, its `env` and its `command`.
 * `folders` fill volumes, by name, and `env` gives what only a cluster could.
 */
export function startPod(t, pod, { image, folders, env }) {
  const installed = dirname(dirname(realpathSync(programPath(image.program))))
  const stated = Object.fromEntries(pod.env.filter(({ value }) => value).map(({ name, value }) => [name, value]))
  const files = [...[...SYSTEM, installed].map(path => [path, path]), ...Object.entries(image.files ?? {})]
  const args = [
    ...files.flatMap(([inside, here]) => ['--dir', dirname(inside), '--ro-bind-try', here, inside]),
    ...['--dev', '/dev', '--proc', '/proc', '--perms', '1777', '--dir', '/tmp', '--chdir', '/'],
    ...mountsOf(pod, folders),
    ...(pod.security.readOnlyRootFilesystem ? ['--remount-ro', '/'] : []),
    ...becoming(pod.security),
    ...(pod.command ?? image.command),
  ]
  const PATH = `${installed}/bin:${installed}/sbin:/usr/bin:/bin`
  const child = spawn(programPath('bwrap'), args, { env: { PATH, ...image.env, ...stated, ...env }, detached: true })
  const running = { said: '', peakBytes: 0 }
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', text => {
      running.said += text
    })
  const watch = setInterval(() => {
    running.peakBytes = Math.max(running.peakBytes, peakOf(child.pid))
  }, 50)
  const ended = once(child, 'exit')
  t.teardown(() => {
    clearInterval(watch)
    if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL')
    return ended
  })
  return running
}
