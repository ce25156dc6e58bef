BEGIN TRANSACTION;
CREATE TABLE ratz_changes (
    table_id TEXT NOT NULL REFERENCES ratz_tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    made DOUBLE PRECISION NOT NULL,
    kept INTEGER NOT NULL,
    moves TEXT NOT NULL,
    roster TEXT,
    standing TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)) WITHOUT ROWID;
INSERT INTO "ratz_changes" VALUES('15d069d17c7da11460a3',0,1798686460.0,0,'','{"places":[{"kind":"human","avatar":0,"name":null,"level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false,"awaited":false,"earlier":[],"joined_with":null},{"kind":"open","avatar":1,"name":null,"level":null,"holder":null,"stand_in":false,"awaited":false,"earlier":[],"joined_with":null}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null,"had_rematch":false,"former_host":null,"displaced":[],"filled":null,"on_view":false}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('15d069d17c7da11460a3',1,1798686460.0,0,'','{"places":[{"kind":"human","avatar":0,"name":null,"level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false,"awaited":false,"earlier":[],"joined_with":null},{"kind":"bot","avatar":1,"name":null,"level":"medium","holder":null,"stand_in":false,"awaited":false,"earlier":[],"joined_with":null}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null,"had_rematch":false,"former_host":null,"displaced":[],"filled":1,"on_view":false}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('15d069d17c7da11460a3',2,1798686460.0,0,'','{"places":[{"kind":"human","avatar":0,"name":null,"level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false,"awaited":false,"earlier":[],"joined_with":null},{"kind":"bot","avatar":1,"name":null,"level":"medium","holder":null,"stand_in":false,"awaited":false,"earlier":[],"joined_with":null}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[{"device":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","key_hash":"07dd226c0d7f3af5b58cc7b79737ac396590575c009702802e226bc70cdd95fa","expires":1798772860.0,"salt":"a92ca2174b2da249","seat":null,"all_tables":true,"used_by":null,"taken_from":null}],"rematch":null,"had_rematch":false,"former_host":null,"displaced":[],"filled":1,"on_view":false}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',0,1798600000.0,0,'','{"places":[{"kind":"human","avatar":0,"name":null,"level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false,"awaited":false,"earlier":[],"joined_with":null},{"kind":"open","avatar":1,"name":null,"level":null,"holder":null,"stand_in":false,"awaited":false,"earlier":[],"joined_with":null}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null,"had_rematch":false,"former_host":null,"displaced":[],"filled":null,"on_view":false}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',1,1798600000.0,0,'','{"places":[{"kind":"human","avatar":0,"name":null,"level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false,"awaited":false,"earlier":[],"joined_with":null},{"kind":"human","avatar":1,"name":"Opa","level":null,"holder":"46613c71a6e33f63468b6f652e81a22258cd4a547c7a0721964d8e12a5b993cb","stand_in":false,"awaited":false,"earlier":[],"joined_with":"e8374a90aa874173"}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null,"had_rematch":false,"former_host":null,"displaced":[],"filled":null,"on_view":false}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',2,1798600000.0,0,'','{"places":[{"kind":"human","avatar":0,"name":"Mia","level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false,"awaited":false,"earlier":[],"joined_with":null},{"kind":"human","avatar":1,"name":"Opa","level":null,"holder":"46613c71a6e33f63468b6f652e81a22258cd4a547c7a0721964d8e12a5b993cb","stand_in":false,"awaited":false,"earlier":[],"joined_with":"e8374a90aa874173"}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null,"had_rematch":false,"former_host":null,"displaced":[],"filled":null,"on_view":false}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',3,1798600060.0,0,'flip 10
stalk 6',NULL,'[2,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',4,1798600060.0,2,'throw 2
dice 3 3',NULL,'[4,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',5,1798600060.0,4,'hop ccw',NULL,'[5,1,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',6,1798600060.0,5,'throw 2
dice 1 2',NULL,'[7,1,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',7,1798600060.0,7,'hop ccw',NULL,'[8,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',8,1798600060.0,8,'throw 1
dice 2',NULL,'[10,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',9,1798600060.0,10,'hop cw
stalk 9',NULL,'[12,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',10,1798600060.0,12,'throw 1
dice 1',NULL,'[14,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',11,1798600060.0,14,'hop cw',NULL,'[15,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',12,1798600060.0,15,'throw 1
dice 2',NULL,'[17,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',13,1798600060.0,17,'hop cw',NULL,'[18,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',14,1798600060.0,18,'throw 1
dice 2',NULL,'[20,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',15,1798600060.0,20,'hop cw',NULL,'[21,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',16,1798600060.0,21,'throw 1
dice 3',NULL,'[23,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',17,1798600060.0,23,'hop cw',NULL,'[24,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',18,1798600060.0,24,'throw 1
dice 1',NULL,'[26,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',19,1798600060.0,26,'hop ccw
stalk 1',NULL,'[28,1,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',20,1798600060.0,28,'throw 2
dice 1 2',NULL,'[30,1,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',21,1798600060.0,30,'hop cw',NULL,'[31,0,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',22,1798600060.0,31,'throw 2
dice 1 3',NULL,'[33,0,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',23,1798600060.0,33,'hop cw',NULL,'[34,1,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',24,1798600060.0,34,'throw 1
dice 1',NULL,'[36,1,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',25,1798600060.0,36,'hop cw',NULL,'[37,0,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',26,1798600060.0,37,'throw 2
dice 1 2',NULL,'[39,0,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',27,1798600060.0,39,'hop cw',NULL,'[40,1,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',28,1798600060.0,40,'throw 1
dice 2',NULL,'[42,1,[2,0],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',29,1798600060.0,42,'hop cw
stalk 5',NULL,'[44,0,[2,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',30,1798600060.0,44,'throw 2
dice 1 2',NULL,'[46,0,[2,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',31,1798600060.0,46,'hop cw',NULL,'[47,1,[2,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',32,1798600060.0,47,'throw 2
dice 3 3',NULL,'[49,1,[2,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',33,1798600060.0,49,'hop cw',NULL,'[50,0,[2,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',34,1798600060.0,50,'throw 1
dice 2',NULL,'[52,0,[2,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',35,1798600060.0,52,'hop cw
stalk 12',NULL,'[54,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',36,1798600060.0,54,'throw 2
dice 1 2',NULL,'[56,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',37,1798600060.0,56,'hop cw',NULL,'[57,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',38,1798600060.0,57,'throw 2
dice 2 2',NULL,'[59,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',39,1798600060.0,59,'hop cw',NULL,'[60,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',40,1798600060.0,60,'throw 1
dice 1',NULL,'[62,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',41,1798600060.0,62,'hop cw',NULL,'[63,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',42,1798600060.0,63,'throw 1
dice 2',NULL,'[65,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',43,1798600060.0,65,'hop cw',NULL,'[66,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',44,1798600060.0,66,'throw 1
dice 3',NULL,'[68,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',45,1798600060.0,68,'hop cw',NULL,'[69,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',46,1798600060.0,69,'throw 1
dice 3',NULL,'[71,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',47,1798600060.0,71,'hop cw',NULL,'[72,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',48,1798600060.0,72,'throw 1
dice 1',NULL,'[74,1,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',49,1798600060.0,74,'hop ccw',NULL,'[75,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',50,1798600060.0,75,'throw 1
dice 2',NULL,'[77,0,[3,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',51,1798600060.0,77,'hop ccw
stalk 11',NULL,'[79,1,[4,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',52,1798600060.0,79,'throw 1
dice 2',NULL,'[81,1,[4,1],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',53,1798600060.0,81,'hop ccw
stalk 14',NULL,'[83,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',54,1798600060.0,83,'throw 1
dice 1',NULL,'[85,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',55,1798600060.0,85,'hop cw',NULL,'[86,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',56,1798600060.0,86,'throw 1
dice 1',NULL,'[88,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',57,1798600060.0,88,'hop cw',NULL,'[89,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',58,1798600060.0,89,'throw 1
dice 2',NULL,'[91,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',59,1798600060.0,91,'hop cw',NULL,'[92,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',60,1798600060.0,92,'throw 1
dice 3',NULL,'[94,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',61,1798600060.0,94,'hop cw',NULL,'[95,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',62,1798600060.0,95,'throw 1
dice 3',NULL,'[97,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',63,1798600060.0,97,'hop ccw',NULL,'[98,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',64,1798600060.0,98,'throw 1
dice 3',NULL,'[100,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',65,1798600060.0,100,'hop ccw',NULL,'[101,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',66,1798600060.0,101,'throw 1
dice 3',NULL,'[103,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',67,1798600060.0,103,'hop cw',NULL,'[104,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',68,1798600060.0,104,'throw 1
dice 3',NULL,'[106,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',69,1798600060.0,106,'hop cw',NULL,'[107,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',70,1798600060.0,107,'throw 1
dice 3',NULL,'[109,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',71,1798600060.0,109,'hop ccw',NULL,'[110,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',72,1798600060.0,110,'throw 1
dice 2',NULL,'[112,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',73,1798600060.0,112,'hop ccw',NULL,'[113,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',74,1798600060.0,113,'throw 1
dice 3',NULL,'[115,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',75,1798600060.0,115,'hop cw',NULL,'[116,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',76,1798600060.0,116,'throw 1
dice 3',NULL,'[118,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',77,1798600060.0,118,'hop cw',NULL,'[119,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',78,1798600060.0,119,'throw 1
dice 2',NULL,'[121,1,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',79,1798600060.0,121,'hop ccw',NULL,'[122,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',80,1798600060.0,122,'throw 1
dice 3',NULL,'[124,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',81,1798600060.0,124,'hop ccw',NULL,'[125,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',82,1798600060.0,125,'throw 1
dice 1',NULL,'[127,0,[4,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',83,1798600060.0,127,'hop cw
stalk 8',NULL,'[129,1,[5,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',84,1798600060.0,129,'throw 2
dice 2 3',NULL,'[131,1,[5,2],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',85,1798600060.0,131,'hop ccw
stalk 7',NULL,'[133,0,[5,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',86,1798600060.0,133,'throw 2
dice 1 2',NULL,'[135,0,[5,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',87,1798600060.0,135,'hop ccw',NULL,'[136,1,[5,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',88,1798600060.0,136,'throw 1
dice 3',NULL,'[138,1,[5,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',89,1798600060.0,138,'hop ccw',NULL,'[139,0,[5,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',90,1798600060.0,139,'throw 2
dice 1 3',NULL,'[141,0,[5,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',91,1798600060.0,141,'hop ccw
stalk 15',NULL,'[143,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',92,1798600060.0,143,'throw 2
dice 1 3',NULL,'[145,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',93,1798600060.0,145,'hop ccw',NULL,'[146,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',94,1798600060.0,146,'throw 2
dice 1 1',NULL,'[148,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',95,1798600060.0,148,'hop cw',NULL,'[149,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',96,1798600060.0,149,'throw 1
dice 3',NULL,'[151,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',97,1798600060.0,151,'hop ccw',NULL,'[152,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',98,1798600060.0,152,'throw 2
dice 1 2',NULL,'[154,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',99,1798600060.0,154,'hop cw',NULL,'[155,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',100,1798600060.0,155,'throw 1
dice 3',NULL,'[157,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',101,1798600060.0,157,'hop cw',NULL,'[158,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',102,1798600060.0,158,'throw 1
dice 2',NULL,'[160,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',103,1798600060.0,160,'hop cw',NULL,'[161,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',104,1798600060.0,161,'throw 1
dice 1',NULL,'[163,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',105,1798600060.0,163,'hop ccw',NULL,'[164,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',106,1798600060.0,164,'throw 1
dice 3',NULL,'[166,0,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',107,1798600060.0,166,'hop cw',NULL,'[167,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',108,1798600060.0,167,'throw 1
dice 1',NULL,'[169,1,[6,3],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',109,1798600060.0,169,'hop ccw
stalk 0',NULL,'[171,0,[6,4],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',110,1798600060.0,171,'throw 1
dice 2',NULL,'[173,0,[6,4],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',111,1798600060.0,173,'hop ccw',NULL,'[174,0,[6,4],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',112,1798600060.0,174,'throw 1
dice 1',NULL,'[176,0,[6,4],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',113,1798600060.0,176,'hop cw
stalk 4',NULL,'[178,1,[7,4],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',114,1798600060.0,178,'throw 2
dice 2 3',NULL,'[180,1,[7,4],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',115,1798600060.0,180,'hop cw
stalk 2',NULL,'[182,0,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',116,1798600060.0,182,'throw 1
dice 1',NULL,'[184,0,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',117,1798600060.0,184,'hop cw',NULL,'[185,1,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',118,1798600060.0,185,'throw 1
dice 3',NULL,'[187,1,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',119,1798600060.0,187,'hop ccw',NULL,'[188,1,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',120,1798600060.0,188,'throw 1
dice 2',NULL,'[190,1,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',121,1798600060.0,190,'hop cw',NULL,'[191,0,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',122,1798600060.0,191,'throw 1
dice 1',NULL,'[193,0,[7,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',123,1798600060.0,193,'hop cw
stalk 13',NULL,'[195,1,[8,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',124,1798600060.0,195,'throw 2
dice 2 2',NULL,'[197,1,[8,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',125,1798600060.0,197,'hop ccw',NULL,'[198,0,[8,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',126,1798600060.0,198,'throw 2
dice 2 3',NULL,'[200,0,[8,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',127,1798600060.0,200,'hop ccw
stalk 3',NULL,'[202,1,[9,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',128,1798600060.0,202,'throw 2
dice 1 3',NULL,'[204,1,[9,5],[]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',129,1798600060.0,204,'hop cw',NULL,'[205,null,[9,6],[0]]');
INSERT INTO "ratz_changes" VALUES('a9928ec965fe9d8c93b2',130,1798686460.0,205,'','{"places":[{"kind":"human","avatar":0,"name":"Mia","level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false,"awaited":false,"earlier":[],"joined_with":null},{"kind":"human","avatar":1,"name":"Opa","level":"medium","holder":null,"stand_in":true,"awaited":false,"earlier":["46613c71a6e33f63468b6f652e81a22258cd4a547c7a0721964d8e12a5b993cb"],"joined_with":"e8374a90aa874173"}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null,"had_rematch":false,"former_host":null,"displaced":[],"filled":null,"on_view":false}','[205,null,[9,6],[0]]');
CREATE TABLE ratz_erasures (id TEXT PRIMARY KEY);
INSERT INTO "ratz_erasures" VALUES('36aea9249aff8610159f');
CREATE TABLE ratz_members (
            table_id TEXT NOT NULL REFERENCES ratz_tables ON DELETE CASCADE,
            device TEXT NOT NULL,
            PRIMARY KEY (table_id, device));
INSERT INTO "ratz_members" VALUES('a9928ec965fe9d8c93b2','975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4');
INSERT INTO "ratz_members" VALUES('15d069d17c7da11460a3','975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4');
CREATE TABLE ratz_schema (version INTEGER PRIMARY KEY);
INSERT INTO "ratz_schema" VALUES(1);
INSERT INTO "ratz_schema" VALUES(2);
INSERT INTO "ratz_schema" VALUES(3);
CREATE TABLE ratz_tables (
            id TEXT PRIMARY KEY,
            code TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL,
            created DOUBLE PRECISION NOT NULL,
            ended DOUBLE PRECISION,
            expires DOUBLE PRECISION);
INSERT INTO "ratz_tables" VALUES('a9928ec965fe9d8c93b2','70987920','{"game":"ruebenratz","players":2,"board":null,"secret":{"value":"d84e81fca8d627c9096ff3d0af47028473450a52589dd7b7edad9426a73be916","root":"d2be03217578e9bfba8c87e4cbe4f15a5887fde8489eb19d53d901f4df36c156","link":100},"imported":null,"house_rules":{"carrots":null,"head_start":[],"position":null}}',1798600000.0,1798600060.0,NULL);
INSERT INTO "ratz_tables" VALUES('15d069d17c7da11460a3','89233637','{"game":"ruebenratz","players":2,"board":null,"secret":{"value":"4fe91c8da022d39396c0725ebcebb8d1df20bdbfb7ceaf4d4e8a3fee8e1ac6b5","root":"6e1e75d79a0131a76a2af907f2b69171b735b2b1236bdf5ab6070799267587ed","link":100},"imported":null,"house_rules":{"carrots":null,"head_start":[],"position":null}}',1798686460.0,NULL,NULL);
CREATE INDEX ratz_tables_ended ON ratz_tables (ended);
CREATE INDEX ratz_tables_expires ON ratz_tables (expires);
CREATE INDEX ratz_members_device ON ratz_members (device);
COMMIT;
