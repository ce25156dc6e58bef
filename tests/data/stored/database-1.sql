-- A database as schema 1 stored it. Never regenerate it: add another for a later schema.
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
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',0,1.79816409150271677968e+09,0,'','{"places":[{"kind":"human","avatar":0,"name":"Mia","level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false},{"kind":"bot","avatar":1,"name":null,"level":"medium","holder":null,"stand_in":false}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',1,1.79816409159003305433e+09,0,'','{"places":[{"kind":"human","avatar":0,"name":"Mia","level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false},{"kind":"bot","avatar":1,"name":null,"level":"medium","holder":null,"stand_in":false}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[["975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","0a0b"]],"transfers":[],"rematch":null}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',2,1.7981640916825275421e+09,0,'flip 4
stalk 15',NULL,'[2,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',3,1.79816409173968076709e+09,2,'throw 1
dice 3',NULL,'[4,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',4,1.79816409188044476507e+09,4,'hop ccw',NULL,'[5,1,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',5,1.7981641007786743641e+09,5,'throw 2
dice 2 2',NULL,'[7,1,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',6,1.79816410086387777327e+09,7,'hop ccw',NULL,'[8,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',7,1.79816410097024297716e+09,8,'throw 1
dice 2',NULL,'[10,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',8,1.79816410101778864855e+09,10,'hop ccw
stalk 2',NULL,'[12,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',9,1.79816410104440093037e+09,12,'throw 1
dice 3',NULL,'[14,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',10,1.79816410122016930583e+09,14,'hop cw',NULL,'[15,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',11,1.79816410133673262603e+09,15,'throw 1
dice 2',NULL,'[17,0,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',12,1.79816410137545490272e+09,17,'hop cw',NULL,'[18,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',13,1.79816410143373274803e+09,18,'throw 1
dice 1',NULL,'[20,1,[1,0],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',14,1.79816410152031064036e+09,20,'hop ccw
stalk 12',NULL,'[22,0,[1,1],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',15,1.79816410164675974849e+09,22,'throw 1
dice 3',NULL,'[24,0,[1,1],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',16,1.798164101692322731e+09,24,'hop ccw',NULL,'[25,1,[1,1],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',17,1.79816410173709440231e+09,25,'throw 2
dice 3 3',NULL,'[27,1,[1,1],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',18,1.79816410182436490061e+09,27,'hop ccw
stalk 10',NULL,'[29,0,[1,2],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',19,1.79816410196027541158e+09,29,'throw 1
dice 1',NULL,'[31,0,[1,2],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',20,1.7981641020219902992e+09,31,'hop ccw',NULL,'[32,1,[1,2],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',21,1.79816410205261898043e+09,32,'throw 1
dice 2',NULL,'[34,1,[1,2],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',22,1.79816410217363405231e+09,34,'hop ccw
stalk 9',NULL,'[36,0,[1,3],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',23,1.79816410224168515201e+09,36,'throw 1
dice 1',NULL,'[38,0,[1,3],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',24,1.79816410232472729678e+09,38,'hop ccw',NULL,'[39,1,[1,3],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',25,1798164102.4234,39,'throw 1
dice 1',NULL,'[41,1,[1,3],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',26,1.7981641025803151131e+09,41,'hop ccw
stalk 13',NULL,'[43,0,[1,4],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',27,1.79816410264850330353e+09,43,'throw 1
dice 2',NULL,'[45,0,[1,4],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',28,1.79816410268992233276e+09,45,'hop cw',NULL,'[46,1,[1,4],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',29,1.79816410272461724281e+09,46,'throw 2
dice 2 2',NULL,'[48,1,[1,4],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',30,1.79816410277607560156e+09,48,'hop cw
stalk 6',NULL,'[50,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',31,1.79816410290260267259e+09,50,'throw 2
dice 1 3',NULL,'[52,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',32,1.79816410293385219574e+09,52,'hop cw',NULL,'[53,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',33,1.79816410294286608694e+09,53,'throw 2
dice 3 3',NULL,'[55,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',34,1.79816410306812715525e+09,55,'hop ccw',NULL,'[56,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',35,1.79816410311739540098e+09,56,'throw 2
dice 2 3',NULL,'[58,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',36,1.79816410321217679977e+09,58,'hop cw',NULL,'[59,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',37,1.79816410323243665693e+09,59,'throw 2
dice 2 2',NULL,'[61,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',38,1.79816410333420705798e+09,61,'hop ccw',NULL,'[62,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',39,1.79816410337008261675e+09,62,'throw 1
dice 2',NULL,'[64,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',40,1.79816410344038581851e+09,64,'hop ccw',NULL,'[65,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',41,1.79816410359250450131e+09,65,'throw 2
dice 1 3',NULL,'[67,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',42,1.79816410366192603112e+09,67,'hop cw',NULL,'[68,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',43,1.79816410373601222034e+09,68,'throw 1
dice 2',NULL,'[70,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',44,1.79816410374827337264e+09,70,'hop cw',NULL,'[71,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',45,1.79816410376448822024e+09,71,'throw 1
dice 3',NULL,'[73,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',46,1.79816410384761476513e+09,73,'hop ccw',NULL,'[74,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',47,1.79816410394465756418e+09,74,'throw 1
dice 2',NULL,'[76,0,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',48,1.79816410397066164016e+09,76,'hop ccw',NULL,'[77,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',49,1.79816410403702569001e+09,77,'throw 1
dice 1',NULL,'[79,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',50,1.79816410411702132222e+09,79,'hop cw',NULL,'[80,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',51,1.79816410418171906474e+09,80,'throw 1
dice 1',NULL,'[82,1,[1,5],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',52,1.79816410422642040251e+09,82,'hop cw
stalk 7',NULL,'[84,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',53,1.79816410434040808681e+09,84,'throw 2
dice 2 3',NULL,'[86,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',54,1.79816410443680858616e+09,86,'hop cw',NULL,'[87,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',55,1.7981641045701038837e+09,87,'throw 1
dice 3',NULL,'[89,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',56,1.79816410461268854142e+09,89,'hop cw',NULL,'[90,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',57,1.79816410471914696692e+09,90,'throw 1
dice 1',NULL,'[92,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',58,1.79816410475654649735e+09,92,'hop ccw',NULL,'[93,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',59,1.79816410485512447351e+09,93,'end',NULL,'[94,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',60,1.7981641048810012341e+09,94,'throw 1
dice 3',NULL,'[96,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',61,1.79816410490487098693e+09,96,'hop ccw',NULL,'[97,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',62,1.79816410506915616987e+09,97,'throw 2
dice 1 3',NULL,'[99,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',63,1.79816410513249635701e+09,99,'hop ccw',NULL,'[100,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',64,1.79816410519272279738e+09,100,'throw 1
dice 3',NULL,'[102,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',65,1.79816410525897598269e+09,102,'hop cw',NULL,'[103,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',66,1.79816410535084247584e+09,103,'throw 2
dice 1 2',NULL,'[105,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',67,1.79816410537628126146e+09,105,'hop cw',NULL,'[106,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',68,1.79816410547362613681e+09,106,'throw 1
dice 1',NULL,'[108,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',69,1.79816410557999420164e+09,108,'hop ccw',NULL,'[109,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',70,1.7981641056367623806e+09,109,'throw 1
dice 3',NULL,'[111,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',71,1.79816410570843672749e+09,111,'hop ccw',NULL,'[112,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',72,1.798164105796620369e+09,112,'throw 2
dice 1 2',NULL,'[114,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',73,1.79816410587143540381e+09,114,'hop ccw',NULL,'[115,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',74,1.79816410590612435344e+09,115,'throw 2
dice 2 3',NULL,'[117,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',75,1.79816410597798728935e+09,117,'hop cw',NULL,'[118,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',76,1.79816410600136232381e+09,118,'throw 1
dice 1',NULL,'[120,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',77,1.79816410605208039288e+09,120,'hop cw',NULL,'[121,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',78,1.79816410614152121546e+09,121,'throw 2
dice 2 3',NULL,'[123,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',79,1.79816410622026300429e+09,123,'hop ccw',NULL,'[124,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',80,1.79816410628603553772e+09,124,'throw 1
dice 2',NULL,'[126,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',81,1.79816410632880544669e+09,126,'hop cw',NULL,'[127,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',82,1.79816410650018978123e+09,127,'throw 2
dice 2 3',NULL,'[129,0,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',83,1.79816410654577207568e+09,129,'hop cw',NULL,'[130,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',84,1.79816410661920785905e+09,130,'throw 1
dice 1',NULL,'[132,1,[1,6],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',85,1.79816410665656566626e+09,132,'hop ccw
stalk 8',NULL,'[134,0,[1,7],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',86,1.79816410677296304701e+09,134,'throw 1
dice 1',NULL,'[136,0,[1,7],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',87,1.79816410681241726872e+09,136,'hop ccw',NULL,'[137,1,[1,7],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',88,1.79816410682524824142e+09,137,'throw 1
dice 1',NULL,'[139,1,[1,7],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',89,1.79816410690356040004e+09,139,'hop cw
stalk 1',NULL,'[141,0,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',90,1.79816410703720068933e+09,141,'throw 1
dice 1',NULL,'[143,0,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',91,1.79816410706425333027e+09,143,'hop cw',NULL,'[144,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',92,1.79816410708034658434e+09,144,'throw 2
dice 3 3',NULL,'[146,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',93,1.79816410714914655683e+09,146,'hop ccw',NULL,'[147,0,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',94,1.79816410720972251892e+09,147,'throw 2
dice 3 3',NULL,'[149,0,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',95,1.79816410723559546476e+09,149,'hop cw',NULL,'[150,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',96,1.79816410726500034334e+09,150,'throw 1
dice 2',NULL,'[152,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',97,1.79816410737323141098e+09,152,'hop ccw',NULL,'[153,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',98,1.79816410745379066469e+09,153,'throw 1
dice 3',NULL,'[155,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',99,1.79816410755510115628e+09,155,'hop cw',NULL,'[156,0,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',100,1.79816410772889614111e+09,156,'throw 2
dice 2 3',NULL,'[158,0,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',101,1798164107.88052,158,'hop cw',NULL,'[159,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',102,1.79816410794210338594e+09,159,'throw 1
dice 2',NULL,'[161,1,[1,8],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',103,1.79816410800861215587e+09,161,'hop ccw
stalk 5
stalk 3',NULL,'[164,0,[2,9],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',104,1.79816410813280797009e+09,164,'throw 2
dice 2 3',NULL,'[166,0,[2,9],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',105,1.79816410820199942596e+09,166,'hop ccw',NULL,'[167,1,[2,9],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',106,1.79816410827484893797e+09,167,'throw 1
dice 2',NULL,'[169,1,[2,9],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',107,1.798164108412321806e+09,169,'hop cw
stalk 0
stalk 14',NULL,'[172,0,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',108,1.79816410853257679933e+09,172,'throw 1
dice 1',NULL,'[174,0,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',109,1.79816410856909680371e+09,174,'hop ccw',NULL,'[175,1,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',110,1.79816410862031221388e+09,175,'throw 2
dice 1 1',NULL,'[177,1,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',111,1.79816410870399284358e+09,177,'hop ccw',NULL,'[178,0,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',112,1.7981641088285593987e+09,178,'throw 1
dice 2',NULL,'[180,0,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',113,1.79816410889479064939e+09,180,'hop ccw',NULL,'[181,1,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',114,1.79816410895540642733e+09,181,'throw 1
dice 3',NULL,'[183,1,[3,10],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',115,1.79816410907624769205e+09,183,'hop ccw
stalk 11',NULL,'[185,0,[3,11],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',116,1798164109.14063,185,'throw 2
dice 1 1',NULL,'[187,0,[3,11],[]]');
INSERT INTO "ratz_changes" VALUES('28070c77ddc27d3091b4',117,1.79816413134384179119e+09,187,'hop ccw',NULL,'[188,null,[4,11],[1]]');
INSERT INTO "ratz_changes" VALUES('b487c602bb2f3a68516d',0,1.79816413275110316277e+09,0,'','{"places":[{"kind":"human","avatar":0,"name":"Mia","level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false},{"kind":"human","avatar":1,"name":null,"level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[],"transfers":[],"rematch":null}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('b487c602bb2f3a68516d',1,1.79816413280098581317e+09,0,'','{"places":[{"kind":"human","avatar":0,"name":"Mia","level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false},{"kind":"human","avatar":1,"name":null,"level":null,"holder":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","stand_in":false}],"host":"975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","settings":{"dice":"fair","hints":true,"win_bar":false,"turn_seconds":null,"tutorial":false},"contributions":[["975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4","ff"]],"transfers":[],"rematch":null}','[0,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('b487c602bb2f3a68516d',2,1.79816413288492345807e+09,0,'roll
dice 1 1 2 3 4 4 6',NULL,'[2,0,[0,0],[]]');
INSERT INTO "ratz_changes" VALUES('b487c602bb2f3a68516d',3,1.79816413302843093871e+09,2,'place 1 cat',NULL,'[3,0,[0,0],[]]');
CREATE TABLE ratz_members (
            table_id TEXT NOT NULL REFERENCES ratz_tables ON DELETE CASCADE,
            device TEXT NOT NULL,
            PRIMARY KEY (table_id, device));
INSERT INTO "ratz_members" VALUES('28070c77ddc27d3091b4','975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4');
INSERT INTO "ratz_members" VALUES('b487c602bb2f3a68516d','975a8593b11839d7d62e2602f6223753669711df10cd9b8bac8475d2991ab0c4');
CREATE TABLE ratz_schema (version INTEGER PRIMARY KEY);
INSERT INTO "ratz_schema" VALUES(1);
CREATE TABLE ratz_tables (
            id TEXT PRIMARY KEY,
            code TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL,
            created DOUBLE PRECISION NOT NULL,
            ended DOUBLE PRECISION,
            expires DOUBLE PRECISION);
INSERT INTO "ratz_tables" VALUES('28070c77ddc27d3091b4','97526684','{"game":"ruebenratz","players":2,"board":null,"secret":{"value":"0e11cc9e0e8d9347b40ccc207f07c471dc013475697ba39eb307de7cbf01f37a","root":"330b4800310fb7eba6bfc9ab282319b3dfc053dd39d5d48e411bfda4941675f5","link":100},"imported":null}',1.79816409150257778171e+09,1.79816413134384179119e+09,NULL);
INSERT INTO "ratz_tables" VALUES('b487c602bb2f3a68516d','16049627','{"game":"ratzzia","players":2,"board":"format = 1\nname = \"Pantry\"\ngoal = 25\ndice = 7\ncandy_dice = 2\nnudge = false\n\n[cat]\nspaces = [{ die = \"any\" }, { die = \"any\" }, { die = \"=\" }, { die = \"=\", players = 3 }]\n\n[[column]]\nid = \"annie\"\npower = \"annie\"\nspaces = [{ die = 1, food = 1 }, { die = 1, food = 1, players = 4 }, { die = 1, food = 1 }, { die = 1, food = 1 }]\n\n[[column]]\nid = \"candy\"\npower = \"candy\"\nspaces = [{ die = 2, food = 1 }, { die = 2, food = 1, players = 4 }, { die = 2 }, { die = 2 }]\n\n[[column]]\nid = \"threes\"\nfood = 1\nspaces = [{ die = 3, food = 1 }, { die = 3, food = 1, players = 4 }, { die = 3, food = 1 }, { die = 3 }]\n\n[[column]]\nid = \"fours\"\nfood = 2\nspaces = [{ die = 4, food = 2 }, { die = 4, food = 1, players = 5 }, { die = 4, food = 1 }, { die = 4, food = 1 }, { die = 4 }]\n\n[[column]]\nid = \"fives\"\nfood = 3\nspaces = [{ die = 5, food = 2 }, { die = 5, food = 1, players = 4 }, { die = 5, food = 1 }, { die = 5, food = 1 }, { die = 5 }]\n\n[[column]]\nid = \"stairs\"\nfood = 1\nspaces = [{ die = 6, food = 1 }, { die = 5, food = 1 }, { die = 4, food = 1 }, { die = 3, food = 1 }, { die = 2 }, { die = 1, players = 3 }]\n\n[[column]]\nid = \"safeguard\"\npower = \"safeguard\"\nspaces = [{ die = \"any\" }, { die = \"=\" }, { die = \"any\" }, { die = \"=\" }, { die = \"any\" }, { die = \"=\" }]\n\n[[column]]\nid = \"gobbler\"\npower = \"gobbler\"\nspaces = [{ die = 6, food = 1 }, { die = 6, food = 1, players = 4 }, { die = 6, food = 1 }, { die = 6 }]\n\n[[column]]\nid = \"accountant\"\npower = \"accountant\"\nspaces = [{ die = 1, food = 1 }, { die = 2, food = 1 }, { die = 3 }, { die = 4 }]\n","secret":{"value":"5052b2a69e96db59467e919b23672408d0274f7d85b2f346047bc58e84513744","root":"8446eb9439ab3a083229d8a22d02d5151b0f44442ade0056d46a418d9f57db4d","link":100},"imported":null}',1.79816413275092577936e+09,NULL,NULL);
CREATE INDEX ratz_tables_ended ON ratz_tables (ended);
CREATE INDEX ratz_tables_expires ON ratz_tables (expires);
CREATE INDEX ratz_members_device ON ratz_members (device);
COMMIT;
