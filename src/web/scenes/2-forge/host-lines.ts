import type { Lines } from "../host.ts";

export const lines: Lines = {
  en: {
    start: ["Ready? I was ready ages ago!", "Come on, the iron's hot!", "Three, two… oh, just go!"],
    attack: ["Catch! Careful, it's hot!", "Clang! Fresh off the anvil!"],
    hit: ["Hey! I was going to do that!", "Whoa! Who's on the bellows?"],
    danger: ["Too hot! Even for me!", "A plan! I knew I forgot something!"],
    won: ["Ha! Again! Again! Again!", "All it takes is one spark!"],
    lost: ["Pfff… Has anyone got a light?", "You're on fire! That's my job!"],
  },
  es: {
    start: ["¿Empezamos? ¿Ya? ¿Y ahora?", "¡Venga, que se enfría el hierro!", "Tres, dos… ¡bah, al lío!"],
    attack: ["¡Ahí va, que quema!", "¡Toma! ¡Recién salido del yunque!"],
    hit: ["¡Eh, que eso iba a hacerlo yo!", "¡Ojú, qué martillazo!"],
    danger: ["¡Esto está que arde!", "¡Huele a quemado y no soy yo!"],
    won: ["¡Toma ya! ¡Otra, otra, otra!", "¡Si es que estoy que echo chispas!"],
    lost: ["Pfff… ¿Alguien tiene fuego?", "¡Qué arte! Me has dejado sin humos."],
  },
};
