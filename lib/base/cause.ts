/** A system's error, in words for the operator. */

const CAUSES = new Map([
  ['EACCES', 'permission is denied'],
  ['EADDRINUSE', 'the port is already in use'],
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['EAI_AGAIN', 'the host name cannot be looked up'],
  ['EBUSY', 'another program holds the file open'],
  ['ECONNREFUSED', 'the connection was refused'],
  ['ECONNRESET', 'the other side broke the connection off'],
  ['EHOSTUNREACH', 'the host cannot be reached'],
  ['EISDIR', 'it is a folder, not a file'],
  ['ENOENT', 'there is no such file or folder'],
  ['ENOSPC', 'the disk is full'],
  ['ENOTFOUND', 'the host name is unknown'],
  ['EPERM', 'permission is denied, or another program holds the file open'],
  ['EPIPE', 'the other side broke the connection off'],
  ['ETIMEDOUT', 'there was no answer in time'],
])

export function causeOf(error: unknown): string {
  const { code, cause, message } = error as NodeJS.ErrnoException
  return CAUSES.get(code ?? '') ?? (cause ? causeOf(cause) : message)
}
