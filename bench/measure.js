// Runs one benchmark for run.js, and sends it the rows.
const { default: measure } = await import(`./${process.argv[2]}`);
process.send(await measure(), () => process.exit());
