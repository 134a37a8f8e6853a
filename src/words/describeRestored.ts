import type { TFunction } from 'i18next';
import type { Restored } from '../device/backup.ts';
import type { Choice } from '../device/merging.ts';
import type { TextKey } from './texts.ts';

/** What each field is called in the message. The first pattern that fits holds, and a field with none is not told. */
const PARTS: readonly (readonly [RegExp, TextKey])[] = [
  [/^(lessons|practice|results)\./, 'backup.part.progress'],
  [/^(drafts|editor)\./, 'backup.part.drafts'],
  [/^classroom\./, 'backup.part.classroom'],
  [/^freePlay\./, 'backup.part.freePlay'],
  [/^insideView\./, 'backup.part.insideView'],
  [/^settings\.(?!toured)/, 'backup.part.settings'],
  [/\.name$/, 'backup.part.names'],
  [/\.(red|green|yellow|blue|black)$/, 'backup.part.seats'],
  [/^chosenGame\./, 'backup.part.game'],
  [/^blockChoices\./, 'backup.part.mode'],
  [/^ludoChoices\.own$/, 'backup.part.ownRules'],
  [/^ludoChoices\.draft$/, 'backup.part.changedRules'],
  [/^ludoChoices\.(ruleSet|board)$/, 'backup.part.ruleSet'],
];

/** A setting that stays is named as Settings names it. */
const SETTINGS: Readonly<Record<Choice, TextKey>> = {
  'settings.language': 'page.settings.language',
  'settings.quality': 'page.settings.quality',
  'settings.theme': 'page.settings.theme.title',
  'settings.largeText': 'page.settings.largeText',
  'settings.holeLabels': 'page.settings.holeLabels',
  'settings.fromAbove': 'page.tool.fromAbove',
  'settings.verdicts': 'analysis.tool.verdicts',
  'settings.speed': 'page.settings.speed',
  'settings.muted': 'page.settings.sound',
  'settings.readAloud': 'page.readAloud.name',
  'settings.forcedMoves': 'page.settings.forcedMoves',
  'settings.twoTaps': 'page.settings.twoTaps',
  'settings.shortcuts': 'page.settings.shortcuts',
};

/** What a backup has brought, and where this device's own choice stays. */
export function describeRestored(t: TFunction, { added, taken, kept }: Restored): string {
  const partOf = (choice: Choice): string | undefined => {
    const key = PARTS.find(([pattern]) => pattern.test(choice))?.[1];
    return key && t(key);
  };
  const labelOf = (choice: Choice): string | undefined => {
    const key = SETTINGS[choice];
    return key ? t('backup.part.setting', { name: t(key) }) : partOf(choice);
  };
  const keptParts = kept.map(labelOf);
  const takenParts = taken
    .map(partOf)
    .map((part) => (part && keptParts.includes(part) ? t('backup.partly', { part }) : part));
  const [brought, stays] = [takenParts, keptParts].map((parts) => [...new Set(parts)].filter(Boolean).join(', '));
  return [
    `${t(brought || added > 0 ? 'backup.restored' : 'backup.nothingNew')} ${t('backup.added', { added })}`,
    brought && t('backup.brought', { parts: brought }),
    stays && t('backup.stays', { parts: stays }),
  ]
    .filter(Boolean)
    .join('\n');
}
