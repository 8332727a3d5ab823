export async function jsonAt<Body>(url: string): Promise<Body> {
  const response = await fetch(url)
  const text = await response.text()
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`)
  return JSON.parse(text)
}
