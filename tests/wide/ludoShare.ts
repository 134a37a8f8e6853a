// Plays every Nth mix, from the one whose number is given, and prints the outcome as JSON.
import { everyMix } from '../rules/ludo/positions.ts';
import { endsSoundly } from '../rules/ludo/randomGames.ts';

const [share, shares] = process.argv.slice(2).map(Number);
const own = [...everyMix().entries()].filter(([seed]) => seed % shares === share);
const failing = own.filter(([seed, options]) => !endsSoundly(options, seed));
console.log(JSON.stringify({ played: own.length, failing: failing.slice(0, 10) }));
