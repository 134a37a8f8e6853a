-- A dump of a database of schema version 1. Never edit it: every later version has to open it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE migrations (number integer PRIMARY KEY);
INSERT INTO migrations VALUES(1);
CREATE TABLE games (id TEXT PRIMARY KEY, active_at INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO games VALUES('ZVDkXTRNFqCSu8KjCtn14e',1798196242375);
INSERT INTO games VALUES('KyvCVbgx168mewkgFjK0tR',1798196242875);
INSERT INTO games VALUES('Yje9CteFkImFRFleHp2odH',1798196243201);
INSERT INTO games VALUES('04Sseu9Mznbf1wE0qouhHK',1798196243405);
CREATE TABLE entries (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (game, number)
      ) WITHOUT ROWID;
INSERT INTO entries VALUES('04Sseu9Mznbf1wE0qouhHK',0,'{"type":"created","record":{"format":1,"game":"foldalatti","options":{"mode":"capture"},"first":"black","moves":[],"seats":{"red":{},"black":{"name":"Béla"}}},"seed":1633146269,"inviter":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg","keys":{"red":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg","black":"xp-0D-upMHF-cfAXB6n8zZ7GmX5Z-W6o0fegdqX6zsE"}}');
INSERT INTO entries VALUES('KyvCVbgx168mewkgFjK0tR',0,'{"type":"created","record":{"format":1,"game":"ludo","options":{"players":["red","green","yellow","blue"]},"first":"red","seats":{"red":{},"green":{},"yellow":{},"blue":{"level":3}},"moves":["roll:6","enter"]},"seed":530008541,"inviter":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg","keys":{"red":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg"}}');
INSERT INTO entries VALUES('KyvCVbgx168mewkgFjK0tR',1,'{"type":"sat","seat":"green","key":"xp-0D-upMHF-cfAXB6n8zZ7GmX5Z-W6o0fegdqX6zsE","name":"Béla"}');
INSERT INTO entries VALUES('KyvCVbgx168mewkgFjK0tR',2,'{"type":"sat","seat":"yellow","key":"uHB55Ie1Az0zRgGm0GxSnhm6QHC9-L3MCD_gRBKjung","name":"Zoé"}');
INSERT INTO entries VALUES('KyvCVbgx168mewkgFjK0tR',3,'{"type":"move","move":"roll:1","id":"zIKM0zEizq"}');
INSERT INTO entries VALUES('KyvCVbgx168mewkgFjK0tR',4,'{"type":"handedOver","seat":"green"}');
INSERT INTO entries VALUES('KyvCVbgx168mewkgFjK0tR',5,'{"type":"handedOver","seat":"yellow"}');
INSERT INTO entries VALUES('KyvCVbgx168mewkgFjK0tR',6,'{"type":"takenBack","seat":"green"}');
INSERT INTO entries VALUES('Yje9CteFkImFRFleHp2odH',0,'{"type":"created","record":{"format":1,"game":"foldalatti","options":{"mode":"capture"},"first":"red","moves":[],"seats":{"red":{},"black":{}}},"seed":1308374421,"inviter":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg","keys":{"red":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg"}}');
INSERT INTO entries VALUES('Yje9CteFkImFRFleHp2odH',1,'{"type":"sat","seat":"black","key":"xp-0D-upMHF-cfAXB6n8zZ7GmX5Z-W6o0fegdqX6zsE","name":"Béla"}');
INSERT INTO entries VALUES('Yje9CteFkImFRFleHp2odH',2,'{"type":"move","move":"b2","id":"tQwg3tWUQP"}');
INSERT INTO entries VALUES('Yje9CteFkImFRFleHp2odH',3,'{"type":"resigned","seat":"black"}');
INSERT INTO entries VALUES('Yje9CteFkImFRFleHp2odH',4,'{"type":"rematch","seat":"red","game":"04Sseu9Mznbf1wE0qouhHK"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',0,'{"type":"created","record":{"format":1,"game":"foldalatti","options":{"mode":"capture"},"first":"red","view":"memory","seats":{"red":{"name":"Anna"},"black":{}},"moves":["a1","b1"]},"seed":1982558936,"inviter":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg","keys":{"red":"ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg"}}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',1,'{"type":"sat","seat":"black","key":"nXqyNL9Y5W1m6EoMQQ68HIUgYZ5dchlI9WQHYKpMHyg"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',2,'{"type":"freed","seat":"black"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',3,'{"type":"sat","seat":"black","key":"TNg0RxuZnB1tvC_3NNZkdDJI2AqRCmoO_1lKSE7_it0","name":"B"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',4,'{"type":"named","seat":"black","name":"Béla"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',5,'{"type":"move","move":"c1","id":"HyaNvYaWfn"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',6,'{"type":"move","move":"a2","id":"m1f9YwcQim"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',7,'{"type":"move","move":"b2","id":"xMWZKLNIwr"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',8,'{"type":"offered","seat":"black","ticket":"6KWOkYSbUv6MCH1m7v0nvuVlmciuSApmLmkJkeIOnOs"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',9,'{"type":"redeemed","seat":"black","key":"xp-0D-upMHF-cfAXB6n8zZ7GmX5Z-W6o0fegdqX6zsE"}');
INSERT INTO entries VALUES('ZVDkXTRNFqCSu8KjCtn14e',10,'{"type":"offered","seat":"red","ticket":"3V_aBTimt00fRaPKxivS4fxvHnxRgpUZyjLR133STLM"}');
CREATE TABLE seen (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        claim TEXT NOT NULL,
        moves INTEGER NOT NULL,
        PRIMARY KEY (game, claim)
      ) WITHOUT ROWID;
INSERT INTO seen VALUES('ZVDkXTRNFqCSu8KjCtn14e','black 3',4);
CREATE INDEX games_by_activity ON games (active_at);
COMMIT;
