PRAGMA user_version = 1;
PRAGMA application_id = 1329814096;
BEGIN TRANSACTION;
CREATE TABLE answers (
    learner TEXT NOT NULL, uid TEXT NOT NULL, at REAL NOT NULL, source TEXT NOT NULL,
    topic TEXT NOT NULL, item TEXT NOT NULL, verdict TEXT NOT NULL, rules TEXT NOT NULL,
    helped INTEGER NOT NULL, cost REAL NOT NULL, seconds REAL NOT NULL, facts TEXT NOT NULL,
    UNIQUE (learner, uid)
);
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','2709ce4e49b54d8f6c97',1800000003.0,'lesson','lessons','lessons:deal:#56dfa2965b','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','ba1ce275f9cfd2e71040',1800000007.0,'exam','terms','terms:upcard','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','47029e576085be49d5e5',1800000008.0,'exam','terms','terms:basic-strategy','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','e5e80785d0b9e56eb369',1800000009.0,'exam','totals','totals:soft','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','36a50675165a5cd7243a',1800000010.0,'exam','rules','rules:chips','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','b94616e604f4ca973e0d',1800000011.0,'exam','rules','rules:decks','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','c25260fe92f0aa0ed4eb',1800000012.0,'exam','payouts','payouts:insurance','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','7b7c9747a8df4a175063',1800000013.0,'exam','hard','hard:17:4:stay','correct','{}',0,0.0,1.0,'{"cards":"3\u2660 2\u2660 4\u2666 8\u2666","upcard":"4\u2663","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','2cda00c6440f5da967b9',1800000014.0,'exam','hard','hard:11:4:double','correct','{}',0,0.0,1.0,'{"cards":"7\u2666 4\u2666","upcard":"4\u2660","move":"double"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','554eceb30fa6ee83ae32',1800000015.0,'exam','soft','soft:17:2:hit','correct','{}',0,0.0,1.0,'{"cards":"3\u2665 3\u2663 A\u2665","upcard":"2\u2666","move":"hit"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','c4420291f8369ddfc9c7',1800000016.0,'exam','soft','soft:15:10:hit','mistake','{}',0,3.39500487906396197779e-01,1.0,'{"cards":"A\u2666 4\u2660","upcard":"K\u2663","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','c4dc65acce7363d490d7',1800000017.0,'exam','pairs','pairs:3:6:split','correct','{}',0,0.0,1.0,'{"cards":"3\u2663 3\u2663","upcard":"6\u2666","move":"split"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','278f75d5f9e313b2501d',1800000018.0,'exam','pairs','pairs:9:6:split','correct','{}',0,0.0,1.0,'{"cards":"9\u2666 9\u2660","upcard":"6\u2663","move":"split"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','646e432e53b5203105c8',1800000022.0,'table','hard','hard:12:6:stay','correct','{}',0,0.0,1.0,'{"cards":"10\u2666 2\u2666","upcard":"6\u2665","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','1cdc7a2c5d1a42394837',1800000024.0,'table','hard','hard:15:3:stay','correct','{}',0,0.0,1.0,'{"cards":"9\u2663 6\u2663","upcard":"3\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','fb8860f9c7bf137d1ddc',1800000026.0,'table','hard','hard:17:10:stay','correct','{}',0,0.0,1.0,'{"cards":"9\u2663 8\u2665","upcard":"J\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','d3048653557926f2fd60',1800000028.0,'table','hard','hard:5:9:hit','mistake','{}',0,2.75584184790996555847e-01,1.0,'{"cards":"3\u2665 2\u2663","upcard":"9\u2660","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','194ec16f5707da025c56',1800000031.0,'table','pairs','pairs:10:6:stay','correct','{}',0,0.0,1.0,'{"cards":"K\u2665 K\u2666","upcard":"6\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','f4c1157604b3391d7f99',1800000033.0,'table','insurance','insurance','correct','{}',0,0.0,1.0,'{"cards":"5\u2665 8\u2666","upcard":"A\u2665","move":"decline","insurance_offered":true}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','894c0cd1155234a27ee1',1800000034.0,'table','hard','hard:13:A:hit','mistake','{}',0,2.61276846048126176746e-01,1.0,'{"cards":"5\u2665 8\u2666","upcard":"A\u2665","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','a4b7cbe7371e488cb20c',1800000037.0,'table','soft','soft:14:10:hit','mistake','{}',0,3.73004799931790032019e-01,1.0,'{"cards":"A\u2660 3\u2660","upcard":"K\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','f283375535f32614c3b9',1800000040.0,'table','hard','hard:9:10:hit','mistake','{}',0,3.55566285114706226444e-01,1.0,'{"cards":"7\u2660 2\u2666","upcard":"Q\u2665","move":"stay"}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','7e964b68ba2c1af8ef04',1800000044.0,'table','insurance','insurance','correct','{}',0,0.0,1.0,'{"cards":"5\u2666 Q\u2666","upcard":"A\u2665","move":"decline","insurance_offered":true}');
INSERT INTO "answers" VALUES('79deb6fc75b915de818e','bc79023490d010d44ce7',1800000045.0,'table','hard','hard:15:A:hit','mistake','{}',0,1.8432187522955056913e-01,1.0,'{"cards":"5\u2666 Q\u2666","upcard":"A\u2665","move":"stay"}');
CREATE TABLE exams (
    learner TEXT NOT NULL, uid TEXT NOT NULL, at REAL NOT NULL, kind TEXT NOT NULL,
    seed TEXT NOT NULL, rules TEXT NOT NULL, correct INTEGER NOT NULL,
    questions INTEGER NOT NULL, passed INTEGER NOT NULL, UNIQUE (learner, uid)
);
INSERT INTO "exams" VALUES('79deb6fc75b915de818e','713ee01daa41d6d80099',1800000018.0,'placement','4','{}',11,12,1);
CREATE TABLE knowledge (
    learner TEXT NOT NULL, item TEXT NOT NULL, answers INTEGER, misses INTEGER, streak INTEGER,
    owed INTEGER, last_at REAL, last_rules TEXT, miss_cost REAL,
    miss_facts TEXT, stability REAL, difficulty REAL, reviewed_at REAL, due_at REAL,
    PRIMARY KEY (learner, item)
) WITHOUT ROWID;
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:11:4:double',1,0,1,0,1800000014.0,'{}',0.0,'{}',8.2956,1.0,1800000014.0,1800691214.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:12:6:stay',1,0,1,0,1800000022.0,'{}',0.0,'{}',8.2956,1.0,1800000022.0,1800691222.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:13:A:hit',1,1,0,2,1800000034.0,'{}',2.61276846048126176746e-01,'{"cards":"5\u2665 8\u2666","upcard":"A\u2665","move":"stay"}',0.212,6.4133,1800000034.0,1800086434.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:15:3:stay',1,0,1,0,1800000024.0,'{}',0.0,'{}',8.2956,1.0,1800000024.0,1800691224.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:15:A:hit',1,1,0,2,1800000045.0,'{}',1.8432187522955056913e-01,'{"cards":"5\u2666 Q\u2666","upcard":"A\u2665","move":"stay"}',0.212,6.4133,1800000045.0,1800086445.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:17:10:stay',1,0,1,0,1800000026.0,'{}',0.0,'{}',8.2956,1.0,1800000026.0,1800691226.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:17:4:stay',1,0,1,0,1800000013.0,'{}',0.0,'{}',8.2956,1.0,1800000013.0,1800691213.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:5:9:hit',1,1,0,2,1800000028.0,'{}',2.75584184790996555847e-01,'{"cards":"3\u2665 2\u2663","upcard":"9\u2660","move":"stay"}',0.212,6.4133,1800000028.0,1800086428.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','hard:9:10:hit',1,1,0,2,1800000040.0,'{}',3.55566285114706226444e-01,'{"cards":"7\u2660 2\u2666","upcard":"Q\u2665","move":"stay"}',0.212,6.4133,1800000040.0,1800086440.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','insurance',2,0,2,0,1800000044.0,'{}',0.0,'{}',8.2956,1.0,1800000033.0,1800691233.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','lessons:deal:#56dfa2965b',1,0,1,0,1800000003.0,'{}',0.0,'{}',8.2956,1.0,1800000003.0,1800691203.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','pairs:10:6:stay',1,0,1,0,1800000031.0,'{}',0.0,'{}',8.2956,1.0,1800000031.0,1800691231.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','pairs:3:6:split',1,0,1,0,1800000017.0,'{}',0.0,'{}',8.2956,1.0,1800000017.0,1800691217.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','pairs:9:6:split',1,0,1,0,1800000018.0,'{}',0.0,'{}',8.2956,1.0,1800000018.0,1800691218.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','payouts:insurance',1,0,1,0,1800000012.0,'{}',0.0,'{}',8.2956,1.0,1800000012.0,1800691212.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','rules:chips',1,0,1,0,1800000010.0,'{}',0.0,'{}',8.2956,1.0,1800000010.0,1800691210.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','rules:decks',1,0,1,0,1800000011.0,'{}',0.0,'{}',8.2956,1.0,1800000011.0,1800691211.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','soft:14:10:hit',1,1,0,2,1800000037.0,'{}',3.73004799931790032019e-01,'{"cards":"A\u2660 3\u2660","upcard":"K\u2666","move":"stay"}',0.212,6.4133,1800000037.0,1800086437.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','soft:15:10:hit',1,1,0,2,1800000016.0,'{}',3.39500487906396197779e-01,'{"cards":"A\u2666 4\u2660","upcard":"K\u2663","move":"stay"}',0.212,6.4133,1800000016.0,1800086416.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','soft:17:2:hit',1,0,1,0,1800000015.0,'{}',0.0,'{}',8.2956,1.0,1800000015.0,1800691215.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','terms:basic-strategy',1,0,1,0,1800000008.0,'{}',0.0,'{}',8.2956,1.0,1800000008.0,1800691208.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','terms:upcard',1,0,1,0,1800000007.0,'{}',0.0,'{}',8.2956,1.0,1800000007.0,1800691207.0);
INSERT INTO "knowledge" VALUES('79deb6fc75b915de818e','totals:soft',1,0,1,0,1800000009.0,'{}',0.0,'{}',8.2956,1.0,1800000009.0,1800691209.0);
CREATE TABLE learners (
    uid TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL, stack TEXT NOT NULL, last_used REAL NOT NULL
);
INSERT INTO "learners" VALUES('79deb6fc75b915de818e','Żaneta','żaneta','{"language":"en","rules":{"peek":"never","double":"9-11","double_after_split":true,"max_hands":4,"hit_split_aces":false},"theme":"light","letters":"JQK","coach":"stop","show_allowed":true,"animation":true,"drill_length":20,"clock":0,"bet":"10","welcomed":true,"placed":"basics"}','1015.0',1800000000.0);
CREATE TABLE places (
    learner TEXT NOT NULL, lesson TEXT NOT NULL, place TEXT NOT NULL,
    PRIMARY KEY (learner, lesson)
);
INSERT INTO "places" VALUES('79deb6fc75b915de818e','deal','{"at":1800000004.0,"index":2,"step":"the-bet","before":"#56dfa2965b","after":"#f1d1573fa2","done":false}');
CREATE TABLE round_totals (
    learner TEXT PRIMARY KEY, rounds INTEGER, net TEXT, edge REAL, mistakes REAL
) WITHOUT ROWID
;
INSERT INTO "round_totals" VALUES('79deb6fc75b915de818e',9,'15.0',4.48121657753095425924e-01,1.26543211588561899105e+01);
CREATE TABLE rounds (
    learner TEXT NOT NULL, uid TEXT NOT NULL, at REAL NOT NULL, rules TEXT NOT NULL,
    script TEXT NOT NULL, moves TEXT NOT NULL, net TEXT NOT NULL, edge REAL NOT NULL,
    cost REAL NOT NULL, UNIQUE (learner, uid)
);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','22d58e67d49fd81fa9cd',1800000022.0,'{}','{"player":"10\u2666 2\u2666","dealer":"6\u2665 9\u2666","draws":"6\u2660","bet":"10","balance":"1000"}','stay','-10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','34cf655c5b0c54cceb2c',1800000024.0,'{}','{"player":"9\u2663 6\u2663","dealer":"3\u2666 3\u2666","draws":"10\u2665 5\u2666","bet":"10","balance":"990"}','stay','-10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','0619dc57b0bf01bedc6f',1800000026.0,'{}','{"player":"9\u2663 8\u2665","dealer":"J\u2666 6\u2663","draws":"6\u2666","bet":"10","balance":"980"}','stay','10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','594e18da21ea555a82af',1800000029.0,'{}','{"player":"3\u2665 2\u2663","dealer":"9\u2660 4\u2663","draws":"9\u2665","bet":"10","balance":"990"}','stay','10',4.97912953058994925403e-03,2.75584184790996555847e-01);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','3bb3970ff0d8d4e56acc',1800000031.0,'{}','{"player":"K\u2665 K\u2666","dealer":"6\u2666 A\u2665","draws":"","bet":"10","balance":"1000"}','stay','10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','1d19f9e8817ced733d00',1800000035.0,'{}','{"player":"5\u2665 8\u2666","dealer":"A\u2665 6\u2663","draws":"","bet":"10","balance":"1010"}','decline stay','-10',4.97912953058994925403e-03,2.61276846048126176746e-01);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','409c7883eb7f5f0623eb',1800000038.0,'{}','{"player":"A\u2660 3\u2660","dealer":"K\u2666 4\u2663","draws":"9\u2660","bet":"10","balance":"1000"}','stay','10',4.97912953058994925403e-03,3.73004799931790032019e-01);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','24c3c5e3787fd3f11acd',1800000041.0,'{}','{"player":"7\u2660 2\u2666","dealer":"Q\u2665 4\u2666","draws":"3\u2666","bet":"10","balance":"1010"}','stay','-10',4.97912953058994925403e-03,3.55566285114706226444e-01);
INSERT INTO "rounds" VALUES('79deb6fc75b915de818e','a2ce1ceab2e3fd81ef36',1800000042.0,'{}','{"player":"J\u2665 A\u2660","dealer":"5\u2663 4\u2660","draws":"","bet":"10","balance":"1000"}','','15.0',4.97912953058994925403e-03,0.0);
CREATE TABLE topic_totals (
    learner TEXT NOT NULL, topic TEXT NOT NULL, answers INTEGER, mistakes INTEGER,
    illegal INTEGER, helped INTEGER, seconds REAL, PRIMARY KEY (learner, topic)
) WITHOUT ROWID;
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','hard',9,4,0,0,9.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','insurance',2,0,0,0,2.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','lessons',1,0,0,0,1.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','pairs',3,0,0,0,3.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','payouts',1,0,0,0,1.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','rules',2,0,0,0,2.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','soft',3,2,0,0,3.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','terms',2,0,0,0,2.0);
INSERT INTO "topic_totals" VALUES('79deb6fc75b915de818e','totals',1,0,0,0,1.0);
CREATE INDEX answers_by_time ON answers (learner, at);
CREATE INDEX rounds_by_time ON rounds (learner, at);
COMMIT;
