// Away from the board, says so if the outbox still holds entries for this session.
"use strict";

$("#unsent").hidden = !Object.keys(localStorage).some(
  (id) => id.startsWith("mejapop:") && JSON.parse(localStorage[id]).board === $("#unsent a").pathname,
);
