import { Option } from 'commander'

export function accountsFlag(): Option {
  return new Option('--accounts <file>', "the desk's accounts (default: accounts.json in the data folder)")
}
