/** How a long list is converted on its way to or from a store, which may compress it meanwhile. */
export type Lists = <From extends object, To>(items: readonly From[], convert: (item: From) => To) => readonly To[]

export const plainLists: Lists = (items, convert) => items.map(convert)
