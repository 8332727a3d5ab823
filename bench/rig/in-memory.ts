/**
 * Loaded before the benchmark, so that its folders, and those of all that it starts, lie on a tmpfs unless TMPDIR says
 * otherwise. A long race sent flat out flushes more than a virtual machine's disk may bear.
 */
process.env.TMPDIR ??= '/dev/shm'
