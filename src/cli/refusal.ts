/** The command cannot run as asked. Its message is all that the user needs to see. */
export class Refusal extends Error {}
