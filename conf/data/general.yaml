kind: general
scale: 1.0
description: eight attack families and the kinds of memory that agents keep
