// Every label goes through `say`, with its template written out in the call, where gettext finds it.
/* global TRANSLATIONS */ // `scripts.py` puts them in front of this file

export const say = (template, fields = {}) =>
  (TRANSLATIONS[template] ?? template).replace(/\{(\w+)\}/g, (_, name) => fields[name]);

// Whole sentences, one after another. Empty ones are left out.
export const sentences = (...parts) =>
  parts.filter(Boolean).reduce((first, second) => say("{first} {second}", { first, second }));
