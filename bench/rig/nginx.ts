import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSecureContext } from 'node:tls'
import { projectFile } from '../../lib/base/project-files.js'
import type { Site } from '../../lib/rehearsal/crowd/transport.js'
import { LeanHttp2Connection } from '../crowd/http2.js'
import { type Program, type Programs, sparePort } from './programs.js'

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, 'utf8')))
}

function configure(folder: string, port: number, nodePorts: readonly number[], workers: string): void {
  cpSync(projectFile('nginx'), folder, { recursive: true })
  edit(join(folder, 'nginx.conf'), text =>
    text
      .replace(/server 127\.0\.0\.1:8080.*;/, line => nodePorts.map(each => line.replace('8080', `${each}`)).join('\n'))
      .replace('listen 8000', `listen 127.0.0.1:${port}`)
      .replace('worker_processes auto', `worker_processes ${workers}`),
  )
}

/** Runs the folder's nginx.conf, and waits until the URL answers. */
export async function runNginx(programs: Programs, folder: string, url: string): Promise<Program> {
  // Its workers would outlive a SIGKILL.
  const values = ['-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf')]
  const nginx = programs.start('nginx', values, { endWith: 'SIGTERM' })
  await nginx.until('nginx', async () => (await fetch(url)).ok)
  return nginx
}

/** The shipped configuration, with nothing changed but its addresses and, if given, its number of workers. */
export function startNginx(
  programs: Programs,
  port: number,
  nodePorts: readonly number[],
  workers = 'auto',
): Promise<Program> {
  const folder = programs.folder('nginx')
  configure(folder, port, nodePorts, workers)
  return runNginx(programs, folder, `http://127.0.0.1:${port}/`)
}

/** Writes a certificate for 127.0.0.1 that is its own authority, and gives its file. */
export function makeCertificate(folder: string): string {
  const [key, certificate] = [join(folder, 'privkey.pem'), join(folder, 'fullchain.pem')]
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost'
  mkdirSync(folder, { recursive: true })
  execFileSync(
    'openssl',
    [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', certificate],
    { stdio: 'pipe' },
  )
  return certificate
}

/** As `startNginx` with the shipped tls.conf as well, and two workers: one has too few files for the largest crowd. */
export async function startSecureNginx(
  programs: Programs,
  port: number,
  nodePort: number,
): Promise<{ nginx: Program; site: Site; certificate: string }> {
  const folder = programs.folder('nginx')
  const [https, http] = [await sparePort(), await sparePort()]
  configure(folder, port, [nodePort], '2')
  edit(join(folder, 'nginx.conf'), text => text.replace(/listen .*(include tls.conf;)/, '$1'))
  edit(join(folder, 'tls.conf'), text =>
    text
      .replace(':8000', `:${port}`)
      .replace(/^listen 443/m, `listen 127.0.0.1:${https}`)
      .replace(/^listen 80/m, `listen 127.0.0.1:${http}`),
  )
  const certificate = makeCertificate(join(folder, 'certificate'))
  const trust = createSecureContext({ ca: readFileSync(certificate) })
  return {
    nginx: await runNginx(programs, folder, `http://127.0.0.1:${port}/`),
    site: { url: new URL(`https://127.0.0.1:${https}/`), trust, protocol: LeanHttp2Connection },
    certificate,
  }
}
