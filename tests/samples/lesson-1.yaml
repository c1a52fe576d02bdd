format: 1
id: osemki
title:
  pl: Para ósemek
  en: A pair of eights
rules: classic
steps:
  - id: intro
    say:
      pl: Dwie karty o tej samej wartości możesz rozdzielić. Zażółć gęślą jaźń.
      en: Two cards of the same value may be split.
    notes: Only the instructor sees this.
  - ask:
      pl: Ile płaci Blackjack?
      en: What does a Blackjack pay?
    choices:
      - 1:1
      - 3:2
      - text: 2:1
        why: That is insurance.
    answer: 3:2
    why: One and a half bets.
    if_wrong: intro
  - deal:
      player: 8 8
      dealer: 6 10
      draws: 3 9 10 2
      bet: 10
    moves: split hit stay stay
    hint: Sixteen is the worst total.
  - ask:
      pl: Jak nazywa się suma powyżej 21?
      en: What is a total over 21 called?
    answer: [bust, fura]
  - drill: pairs
    count: 3
