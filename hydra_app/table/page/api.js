// Talking to the server.

async function request(path, options) {
  let response;
  try {
    response = await fetch(`api/${path}`, options);
  } catch {
    throw new Error("The table cannot be reached. Is hydra-env still running?");
  }
  const data = await response.json().catch(() => ({ problem: "hydra-env failed: see its terminal." }));
  if (!response.ok) throw new Error(data.problem);
  return data;
}

export function get(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null);
  return request(`${path}?${new URLSearchParams(given)}`);
}

export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}
