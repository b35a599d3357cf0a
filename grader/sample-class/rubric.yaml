latePenalty: 10%
