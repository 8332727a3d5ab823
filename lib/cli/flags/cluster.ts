import { Option } from 'commander'
import { choiceFlag } from './values.js'

const ROLES = ['feed', 'viewers', 'both'] as const

/** Neither address is checked here, since a flag's error would quote it, password and all. */
export function redisFlag(): Option {
  return new Option(
    '--redis <url>',
    "the cluster's Redis: redis://HOST:PORT or redis+sentinel://HOST:PORT,HOST:PORT/NAME",
  )
}

export function clusterFlags(): Option[] {
  return [
    redisFlag(),
    choiceFlag('--role <role>', 'what this node does in a cluster', ROLES).default('both'),
    new Option('--amqp <url>', 'also publish every entry of the log to this RabbitMQ'),
  ]
}
