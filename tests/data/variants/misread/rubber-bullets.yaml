pack: {id: rubber-bullets, name: Rubber Bullets, text: Games do not end.}
rules:
  rubber-bullets: {text: Nobody loses his last life., forbid: damage, if: amount >= life of victim}
