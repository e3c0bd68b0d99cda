# @package _global_
variant: One hyperplane
head: {facets: 1}
