PRAGMA user_version = 1;
PRAGMA application_id = 1329814083;
BEGIN TRANSACTION;
CREATE TABLE class (
    lesson TEXT, source TEXT, titles TEXT, seed TEXT, code TEXT, link_key TEXT,
    started_at REAL, state TEXT
);
INSERT INTO "class" VALUES('osemki','format: 1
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
','{"pl": "Para \u00f3semek", "en": "A pair of eights"}','7','200702','qMdlhvlULwDg',1800000000.0,'{"parts": [{"kind": "lesson", "subject": "", "paced": true, "index": 2, "moved_at": 1800000005.0, "revealed": ["0:#083c36e30d/0"], "exam_open": false, "returns_to": 0}], "active": 0, "joining": true, "closed": false}');
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY, nickname TEXT NOT NULL, language TEXT NOT NULL,
    online INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0,
    places TEXT NOT NULL DEFAULT '{}', token_hash TEXT UNIQUE
);
INSERT INTO "pupils" VALUES(1,'Ala','en',1,0,'{}','e5b3176a0446e561621e02094d6cf06f84d71569c5d7548c053fc0dde339a177');
INSERT INTO "pupils" VALUES(2,'Ola','en',1,0,'{}','b714bc1ae56a044df5b35730f9e237c16d7651bd6497751ed3b17a3060c96cf5');
CREATE TABLE questions (key TEXT PRIMARY KEY, item TEXT, exam TEXT, texts TEXT);
INSERT INTO "questions" VALUES('0:#083c36e30d/0','lessons:osemki:#083c36e30d','','{"pl": {"label": "Ile p\u0142aci Blackjack?", "answer": "3:2", "replies": {"0": "1:1", "1": "3:2", "2": "2:1"}}, "en": {"label": "What does a Blackjack pay?", "answer": "3:2", "replies": {"0": "1:1", "1": "3:2", "2": "2:1"}}}');
INSERT INTO "questions" VALUES('0:#75b2f38f9c/0','pairs:8:6:split','','{"pl": {"label": "8\u2665 8\u2665 (twarde 16) przeciw sz\u00f3stce", "answer": "SPLIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "PODDANIE", "insure": "INSURANCE", "decline": "BEZ UBEZPIECZENIA"}}, "en": {"label": "8\u2665 8\u2665 (hard 16) against a six", "answer": "SPLIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "SURRENDER", "insure": "INSURANCE", "decline": "NO INSURANCE"}}}');
INSERT INTO "questions" VALUES('0:#75b2f38f9c/1','hard:11:6:hit','','{"pl": {"label": "8\u2665 3\u2663 (twarde 11) przeciw sz\u00f3stce", "answer": "HIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "PODDANIE", "insure": "INSURANCE", "decline": "BEZ UBEZPIECZENIA"}}, "en": {"label": "8\u2665 3\u2663 (hard 11) against a six", "answer": "HIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "SURRENDER", "insure": "INSURANCE", "decline": "NO INSURANCE"}}}');
INSERT INTO "questions" VALUES('0:#75b2f38f9c/2','hard:20:6:stay','','{"pl": {"label": "8\u2665 3\u2663 9\u2663 (twarde 20) przeciw sz\u00f3stce", "answer": "STAY", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "PODDANIE", "insure": "INSURANCE", "decline": "BEZ UBEZPIECZENIA"}}, "en": {"label": "8\u2665 3\u2663 9\u2663 (hard 20) against a six", "answer": "STAY", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "SURRENDER", "insure": "INSURANCE", "decline": "NO INSURANCE"}}}');
INSERT INTO "questions" VALUES('0:#75b2f38f9c/3','hard:18:6:stay','','{"pl": {"label": "8\u2665 10\u2663 (twarde 18) przeciw sz\u00f3stce", "answer": "STAY", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "PODDANIE", "insure": "INSURANCE", "decline": "BEZ UBEZPIECZENIA"}}, "en": {"label": "8\u2665 10\u2663 (hard 18) against a six", "answer": "STAY", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "SURRENDER", "insure": "INSURANCE", "decline": "NO INSURANCE"}}}');
INSERT INTO "questions" VALUES('0:#211063164d/0','lessons:osemki:#211063164d','','{"pl": {"label": "Jak nazywa si\u0119 suma powy\u017cej 21?", "answer": "bust", "replies": {}}, "en": {"label": "What is a total over 21 called?", "answer": "bust", "replies": {}}}');
INSERT INTO "questions" VALUES('0:#4f6b81fece/0','pairs:9:3:split','','{"pl": {"label": "9\u2666 9\u2666 (twarde 18) przeciw tr\u00f3jce", "answer": "SPLIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "PODDANIE", "insure": "INSURANCE", "decline": "BEZ UBEZPIECZENIA"}}, "en": {"label": "9\u2666 9\u2666 (hard 18) against a three", "answer": "SPLIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "SURRENDER", "insure": "INSURANCE", "decline": "NO INSURANCE"}}}');
INSERT INTO "questions" VALUES('0:#4f6b81fece/1','pairs:10:8:stay','','{"pl": {"label": "10\u2665 10\u2660 (twarde 20) przeciw \u00f3semce", "answer": "STAY", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "PODDANIE", "insure": "INSURANCE", "decline": "BEZ UBEZPIECZENIA"}}, "en": {"label": "10\u2665 10\u2660 (hard 20) against an eight", "answer": "STAY", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "SURRENDER", "insure": "INSURANCE", "decline": "NO INSURANCE"}}}');
INSERT INTO "questions" VALUES('0:#4f6b81fece/2','pairs:A:7:split','','{"pl": {"label": "A\u2663 A\u2660 (mi\u0119kkie 12) przeciw si\u00f3demce", "answer": "SPLIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "PODDANIE", "insure": "INSURANCE", "decline": "BEZ UBEZPIECZENIA"}}, "en": {"label": "A\u2663 A\u2660 (soft 12) against a seven", "answer": "SPLIT", "replies": {"hit": "HIT", "stay": "STAY", "double": "DOUBLE DOWN", "split": "SPLIT", "surrender": "SURRENDER", "insure": "INSURANCE", "decline": "NO INSURANCE"}}}');
CREATE TABLE votes (
    pupil INTEGER NOT NULL, question TEXT NOT NULL, reply TEXT NOT NULL, correct INTEGER NOT NULL,
    cost REAL NOT NULL, at REAL NOT NULL, PRIMARY KEY (pupil, question)
);
INSERT INTO "votes" VALUES(1,'0:#083c36e30d/0','1',1,0.0,1800000002.0);
INSERT INTO "votes" VALUES(2,'0:#083c36e30d/0','0',0,0.0,1800000003.0);
INSERT INTO "votes" VALUES(1,'0:#75b2f38f9c/0','split',1,0.0,1800000006.0);
INSERT INTO "votes" VALUES(2,'0:#75b2f38f9c/0','stay',0,3.88079607117566338647e-01,1800000007.0);
COMMIT;
