Everything: Alles
Posts only: Nur Beiträge
Atom feed: Atom-Feed
