PRAGMA user_version = 1;
PRAGMA application_id = 1329814096;
BEGIN TRANSACTION;
CREATE TABLE answers (
    learner TEXT NOT NULL, uid TEXT NOT NULL, at REAL NOT NULL, source TEXT NOT NULL,
    topic TEXT NOT NULL, item TEXT NOT NULL, verdict TEXT NOT NULL, rules TEXT NOT NULL,
    helped INTEGER NOT NULL, cost REAL NOT NULL, seconds REAL NOT NULL, facts TEXT NOT NULL,
    UNIQUE (learner, uid)
);
INSERT INTO "answers" VALUES('69b37167279d57d9719f','72c4065d024525679655',1800000003.0,'lesson','lessons','lessons:deal:#56dfa2965b','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','af71f4029ee79ec52425',1800000007.0,'exam','terms','terms:upcard','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','98d8c91c0499f1722f58',1800000008.0,'exam','terms','terms:basic-strategy','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','5e8d00522e66e4f4eef5',1800000009.0,'exam','totals','totals:soft','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','59d6d8947ee92ad602ec',1800000010.0,'exam','rules','rules:chips','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','01f2a2d675f7070e1de9',1800000011.0,'exam','rules','rules:decks','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','54e99b44e1daaf689fa2',1800000012.0,'exam','payouts','payouts:insurance','correct','{}',0,0.0,1.0,'{}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','9d835346729badbaa842',1800000013.0,'exam','hard','hard:17:4:stay','correct','{}',0,0.0,1.0,'{"cards":"3\u2660 2\u2660 4\u2666 8\u2666","upcard":"4\u2663","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','331a40313898f6664ac6',1800000014.0,'exam','hard','hard:11:4:double','correct','{}',0,0.0,1.0,'{"cards":"7\u2666 4\u2666","upcard":"4\u2660","move":"double"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','7c373a2b89f10f853611',1800000015.0,'exam','soft','soft:17:2:hit','correct','{}',0,0.0,1.0,'{"cards":"3\u2665 3\u2663 A\u2665","upcard":"2\u2666","move":"hit"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','f6ed4444cc5d26650233',1800000016.0,'exam','soft','soft:15:10:hit','mistake','{}',0,3.39500487906396197779e-01,1.0,'{"cards":"A\u2666 4\u2660","upcard":"K\u2663","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','9aaa6ea59ae0948481c1',1800000017.0,'exam','pairs','pairs:3:6:split','correct','{}',0,0.0,1.0,'{"cards":"3\u2663 3\u2663","upcard":"6\u2666","move":"split"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','3e70e23fab780ffea7ea',1800000018.0,'exam','pairs','pairs:9:6:split','correct','{}',0,0.0,1.0,'{"cards":"9\u2666 9\u2660","upcard":"6\u2663","move":"split"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','37584d5f3d1381014b33',1800000022.0,'table','hard','hard:12:6:stay','correct','{}',0,0.0,1.0,'{"cards":"10\u2666 2\u2666","upcard":"6\u2665","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','954f36ac78f42815f8a2',1800000024.0,'table','hard','hard:15:3:stay','correct','{}',0,0.0,1.0,'{"cards":"9\u2663 6\u2663","upcard":"3\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','f4daeaaea334bb5ec2ae',1800000026.0,'table','hard','hard:17:10:stay','correct','{}',0,0.0,1.0,'{"cards":"9\u2663 8\u2665","upcard":"J\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','5ff27b911545e765bb73',1800000028.0,'table','hard','hard:5:9:hit','mistake','{}',0,2.75584184790996555847e-01,1.0,'{"cards":"3\u2665 2\u2663","upcard":"9\u2660","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','8f8b070889331b2fc588',1800000031.0,'table','pairs','pairs:10:6:stay','correct','{}',0,0.0,1.0,'{"cards":"K\u2665 K\u2666","upcard":"6\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','cc5e900dbae64ee4fe53',1800000033.0,'table','insurance','insurance','correct','{}',0,0.0,1.0,'{"cards":"5\u2665 8\u2666","upcard":"A\u2665","move":"decline","insurance_offered":true}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','c55e31ba42bdc12c38ab',1800000034.0,'table','hard','hard:13:A:hit','mistake','{}',0,2.61276846048126176746e-01,1.0,'{"cards":"5\u2665 8\u2666","upcard":"A\u2665","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','97746d0ca512ef13a736',1800000037.0,'table','soft','soft:14:10:hit','mistake','{}',0,3.73004799931790032019e-01,1.0,'{"cards":"A\u2660 3\u2660","upcard":"K\u2666","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','33675efd3d1c724181b3',1800000040.0,'table','hard','hard:9:10:hit','mistake','{}',0,3.55566285114706226444e-01,1.0,'{"cards":"7\u2660 2\u2666","upcard":"Q\u2665","move":"stay"}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','bc06b42307af50a40428',1800000044.0,'table','insurance','insurance','correct','{}',0,0.0,1.0,'{"cards":"5\u2666 Q\u2666","upcard":"A\u2665","move":"decline","insurance_offered":true}');
INSERT INTO "answers" VALUES('69b37167279d57d9719f','c72c53d2ed0784e80a88',1800000045.0,'table','hard','hard:15:A:hit','mistake','{}',0,1.8432187522955056913e-01,1.0,'{"cards":"5\u2666 Q\u2666","upcard":"A\u2665","move":"stay"}');
CREATE TABLE exams (
    learner TEXT NOT NULL, uid TEXT NOT NULL, at REAL NOT NULL, kind TEXT NOT NULL,
    seed TEXT NOT NULL, rules TEXT NOT NULL, correct INTEGER NOT NULL,
    questions INTEGER NOT NULL, passed INTEGER NOT NULL, UNIQUE (learner, uid)
);
INSERT INTO "exams" VALUES('69b37167279d57d9719f','2929afa41e96b9c743dd',1800000018.0,'placement','4','{}',11,12,1);
CREATE TABLE knowledge (
    learner TEXT NOT NULL, item TEXT NOT NULL, answers INTEGER, misses INTEGER, streak INTEGER,
    owed INTEGER, last_at REAL, last_rules TEXT, miss_cost REAL,
    miss_facts TEXT, stability REAL, difficulty REAL, reviewed_at REAL, due_at REAL,
    PRIMARY KEY (learner, item)
) WITHOUT ROWID;
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:11:4:double',1,0,1,0,1800000014.0,'{}',0.0,'{}',8.2956,1.0,1800000014.0,1800691214.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:12:6:stay',1,0,1,0,1800000022.0,'{}',0.0,'{}',8.2956,1.0,1800000022.0,1800691222.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:13:A:hit',1,1,0,2,1800000034.0,'{}',2.61276846048126176746e-01,'{"cards":"5\u2665 8\u2666","upcard":"A\u2665","move":"stay"}',0.212,6.4133,1800000034.0,1800086434.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:15:3:stay',1,0,1,0,1800000024.0,'{}',0.0,'{}',8.2956,1.0,1800000024.0,1800691224.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:15:A:hit',1,1,0,2,1800000045.0,'{}',1.8432187522955056913e-01,'{"cards":"5\u2666 Q\u2666","upcard":"A\u2665","move":"stay"}',0.212,6.4133,1800000045.0,1800086445.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:17:10:stay',1,0,1,0,1800000026.0,'{}',0.0,'{}',8.2956,1.0,1800000026.0,1800691226.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:17:4:stay',1,0,1,0,1800000013.0,'{}',0.0,'{}',8.2956,1.0,1800000013.0,1800691213.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:5:9:hit',1,1,0,2,1800000028.0,'{}',2.75584184790996555847e-01,'{"cards":"3\u2665 2\u2663","upcard":"9\u2660","move":"stay"}',0.212,6.4133,1800000028.0,1800086428.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','hard:9:10:hit',1,1,0,2,1800000040.0,'{}',3.55566285114706226444e-01,'{"cards":"7\u2660 2\u2666","upcard":"Q\u2665","move":"stay"}',0.212,6.4133,1800000040.0,1800086440.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','insurance',2,0,2,0,1800000044.0,'{}',0.0,'{}',8.2956,1.0,1800000033.0,1800691233.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','lessons:deal:#56dfa2965b',1,0,1,0,1800000003.0,'{}',0.0,'{}',8.2956,1.0,1800000003.0,1800691203.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','pairs:10:6:stay',1,0,1,0,1800000031.0,'{}',0.0,'{}',8.2956,1.0,1800000031.0,1800691231.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','pairs:3:6:split',1,0,1,0,1800000017.0,'{}',0.0,'{}',8.2956,1.0,1800000017.0,1800691217.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','pairs:9:6:split',1,0,1,0,1800000018.0,'{}',0.0,'{}',8.2956,1.0,1800000018.0,1800691218.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','payouts:insurance',1,0,1,0,1800000012.0,'{}',0.0,'{}',8.2956,1.0,1800000012.0,1800691212.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','rules:chips',1,0,1,0,1800000010.0,'{}',0.0,'{}',8.2956,1.0,1800000010.0,1800691210.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','rules:decks',1,0,1,0,1800000011.0,'{}',0.0,'{}',8.2956,1.0,1800000011.0,1800691211.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','soft:14:10:hit',1,1,0,2,1800000037.0,'{}',3.73004799931790032019e-01,'{"cards":"A\u2660 3\u2660","upcard":"K\u2666","move":"stay"}',0.212,6.4133,1800000037.0,1800086437.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','soft:15:10:hit',1,1,0,2,1800000016.0,'{}',3.39500487906396197779e-01,'{"cards":"A\u2666 4\u2660","upcard":"K\u2663","move":"stay"}',0.212,6.4133,1800000016.0,1800086416.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','soft:17:2:hit',1,0,1,0,1800000015.0,'{}',0.0,'{}',8.2956,1.0,1800000015.0,1800691215.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','terms:basic-strategy',1,0,1,0,1800000008.0,'{}',0.0,'{}',8.2956,1.0,1800000008.0,1800691208.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','terms:upcard',1,0,1,0,1800000007.0,'{}',0.0,'{}',8.2956,1.0,1800000007.0,1800691207.0);
INSERT INTO "knowledge" VALUES('69b37167279d57d9719f','totals:soft',1,0,1,0,1800000009.0,'{}',0.0,'{}',8.2956,1.0,1800000009.0,1800691209.0);
CREATE TABLE learners (
    uid TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL, stack TEXT NOT NULL, last_used REAL NOT NULL
);
INSERT INTO "learners" VALUES('69b37167279d57d9719f','Żaneta','żaneta','{"language":"en","rules":{"peek":"never","double":"9-11","double_after_split":true,"max_hands":4,"hit_split_aces":false},"theme":"light","letters":"JQK","coach":"stop","show_allowed":true,"animation":true,"drill_length":20,"clock":0,"bet":"10","welcomed":true,"placed":"basics"}','1015.0',1800000000.0);
CREATE TABLE places (
    learner TEXT NOT NULL, lesson TEXT NOT NULL, place TEXT NOT NULL,
    PRIMARY KEY (learner, lesson)
);
INSERT INTO "places" VALUES('69b37167279d57d9719f','deal','{"at":1800000004.0,"index":2,"step":"the-bet","before":"#56dfa2965b","after":"#f1d1573fa2","done":false}');
CREATE TABLE round_totals (
    learner TEXT PRIMARY KEY, rounds INTEGER, net TEXT, edge REAL, mistakes REAL
) WITHOUT ROWID
;
INSERT INTO "round_totals" VALUES('69b37167279d57d9719f',9,'15.0',4.48121657753095425924e-01,1.26543211588561899105e+01);
CREATE TABLE rounds (
    learner TEXT NOT NULL, uid TEXT NOT NULL, at REAL NOT NULL, rules TEXT NOT NULL,
    script TEXT NOT NULL, moves TEXT NOT NULL, net TEXT NOT NULL, edge REAL NOT NULL,
    cost REAL NOT NULL, UNIQUE (learner, uid)
);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','c9b951a89137e382df3a',1800000022.0,'{}','{"player":"10\u2666 2\u2666","dealer":"6\u2665 9\u2666","draws":"6\u2660","bet":"10","balance":"1000"}','stay','-10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','d502ac6b8ad1e4dd6f1b',1800000024.0,'{}','{"player":"9\u2663 6\u2663","dealer":"3\u2666 3\u2666","draws":"10\u2665 5\u2666","bet":"10","balance":"990"}','stay','-10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','0b4a4c8f1035fd00d688',1800000026.0,'{}','{"player":"9\u2663 8\u2665","dealer":"J\u2666 6\u2663","draws":"6\u2666","bet":"10","balance":"980"}','stay','10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','92e073b87104dd94eb61',1800000029.0,'{}','{"player":"3\u2665 2\u2663","dealer":"9\u2660 4\u2663","draws":"9\u2665","bet":"10","balance":"990"}','stay','10',4.97912953058994925403e-03,2.75584184790996555847e-01);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','8e873d19b7da9d0fb4be',1800000031.0,'{}','{"player":"K\u2665 K\u2666","dealer":"6\u2666 A\u2665","draws":"","bet":"10","balance":"1000"}','stay','10',4.97912953058994925403e-03,0.0);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','99578b155478976f7ec9',1800000035.0,'{}','{"player":"5\u2665 8\u2666","dealer":"A\u2665 6\u2663","draws":"","bet":"10","balance":"1010"}','decline stay','-10',4.97912953058994925403e-03,2.61276846048126176746e-01);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','3da8b1ea159d01364d56',1800000038.0,'{}','{"player":"A\u2660 3\u2660","dealer":"K\u2666 4\u2663","draws":"9\u2660","bet":"10","balance":"1000"}','stay','10',4.97912953058994925403e-03,3.73004799931790032019e-01);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','5863669ca61d6dfb8d37',1800000041.0,'{}','{"player":"7\u2660 2\u2666","dealer":"Q\u2665 4\u2666","draws":"3\u2666","bet":"10","balance":"1010"}','stay','-10',4.97912953058994925403e-03,3.55566285114706226444e-01);
INSERT INTO "rounds" VALUES('69b37167279d57d9719f','ef56147682f35715cacc',1800000042.0,'{}','{"player":"J\u2665 A\u2660","dealer":"5\u2663 4\u2660","draws":"","bet":"10","balance":"1000"}','','15.0',4.97912953058994925403e-03,0.0);
CREATE TABLE topic_totals (
    learner TEXT NOT NULL, topic TEXT NOT NULL, answers INTEGER, mistakes INTEGER,
    illegal INTEGER, helped INTEGER, seconds REAL, PRIMARY KEY (learner, topic)
) WITHOUT ROWID;
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','hard',9,4,0,0,9.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','insurance',2,0,0,0,2.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','lessons',1,0,0,0,1.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','pairs',3,0,0,0,3.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','payouts',1,0,0,0,1.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','rules',2,0,0,0,2.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','soft',3,2,0,0,3.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','terms',2,0,0,0,2.0);
INSERT INTO "topic_totals" VALUES('69b37167279d57d9719f','totals',1,0,0,0,1.0);
CREATE INDEX answers_by_time ON answers (learner, at);
CREATE INDEX rounds_by_time ON rounds (learner, at);
COMMIT;
