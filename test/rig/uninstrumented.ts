// tap loads its instrumentation into every child process. That slows the product, and makes a full file's signal fatal.
import processOnSpawn from 'process-on-spawn'

processOnSpawn.removeAllListeners()
delete process.env.NODE_OPTIONS
