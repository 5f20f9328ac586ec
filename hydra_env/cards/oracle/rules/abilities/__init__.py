"""Rules for whole abilities: keyword, static, triggered and activated."""
