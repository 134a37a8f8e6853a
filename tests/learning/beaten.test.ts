import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { makeBackup, restoreBackup } from '../../src/device/backup.ts';
import { createSaver, listSaves } from '../../src/device/saves.ts';
import { noteSavedGames, usePractice } from '../../src/learning/progress.ts';
import { recordOf } from '../../src/puzzles/puzzle.ts';
import { blockPolicy } from '../../src/referee/blockPolicy.ts';
import { withCheckedExtras } from '../../src/referee/checkedExtras.ts';
import { advance, freshExtras, goTo, NO_EXTRAS, openMatch } from '../../src/referee/match.ts';
import { playOnFrom } from '../../src/referee/playOn.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { fakeStorage } from '../presenter/table.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const seats = { red: {}, black: { level: 2 } };
const WON = blockRecord({ mode: 'majority' }, `${OPENING} a1 a1 look`, { seats });
const upTo = (count) => ({ ...WON, moves: WON.moves.slice(0, count) });

function emptyStorage() {
  vi.stubGlobal('localStorage', fakeStorage());
  vi.stubGlobal('sessionStorage', fakeStorage());
  usePractice.setState(usePractice.getInitialState());
}

beforeEach(emptyStorage);
afterEach(() => vi.unstubAllGlobals());

/** Begins the game, takes it through a backup onto another device, and there plays the moves. */
function beatenAfter(record, moves, extras = freshExtras(record, 7)) {
  createSaver().save(openMatch(foldalatti, record, extras).value);
  const backup = new TextEncoder().encode(makeBackup());
  emptyStorage();
  restoreBackup(backup);
  const [save] = listSaves();
  const opened = withCheckedExtras(
    openMatch(foldalatti, save.game.value.record, save.game.value.margin).value,
    blockPolicy,
  );
  const ended = moves.reduce((match, move) => advance(match, move).value.match, opened);
  expect(ended.state.ending.result).toBe('red');
  createSaver(save).save(ended);
  noteSavedGames();
  return usePractice.getState().beaten;
}

test('a computer that played the whole game is beaten', () => {
  expect(beatenAfter(upTo(0), WON.moves)).toEqual({ majority: 2 });
});

const { seats: _seats, ...betweenPeople } = WON;
const playedOn = playOnFrom(betweenPeople, { seats: { red: {}, black: {} } }, 10, 'red');

test.each([
  ['Play on', playedOn, ['a1', 'look']],
  ['a link to a game’s last move', upTo(-1), ['look']],
  ['a link to a finished game', WON, []],
  ['a link in which the computer has resigned', { ...upTo(0), resigned: 'black' }, []],
  ['a position that was set up', { ...recordOf('majority', { holes: 'brr r b r b r b r b' }), seats }, ['look']],
  ['the copy of an online game', WON, [], NO_EXTRAS],
])('%s beats no computer', (_name, record, moves, extras) => {
  expect(beatenAfter(record, moves, extras)).toEqual({});
});

test('undo and redo do not make the moves that came with a game its own', () => {
  const match = openMatch(foldalatti, upTo(-1), freshExtras(upTo(-1), 7)).value;
  const { record, extras } = goTo(goTo(match, 0), WON.moves.length - 1);
  expect(beatenAfter(record, ['look'], extras)).toEqual({});
});

test('progress that is stored stays', () => {
  usePractice.setState({ beaten: { majority: 3 } });
  expect(beatenAfter(upTo(-1), ['look'])).toEqual({ majority: 3 });
});
