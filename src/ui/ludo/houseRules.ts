export { rulesInForce } from '../../rules/ludo/houseRules.ts';
