# Stół w świetlicy, żaden z gotowych zestawów
format: 1
decks: 2
dealer_hits_soft_17: true
peek: always
double: 10-11
double_after_split: true
max_hands: 3
resplit_aces: true
hit_split_aces: false
surrender: not-ace
blackjack_pays: 6:5
