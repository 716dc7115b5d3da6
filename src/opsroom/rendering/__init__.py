"""How boards, news and charts look in HTML, for the web app and for pages that stand alone."""
