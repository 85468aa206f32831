// MultiPL-E's tests declare this, so answers to its prompts may use it.
declare var require: any;
