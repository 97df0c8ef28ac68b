# Trial division and Collatz chains: integer arithmetic in while loops.
def is_prime(number):
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor == 0:
            return False
        divisor += 1
    return True


def chain_length(number):
    length = 1
    while number > 1:
        if number % 2 == 0:
            number = number / 2
        else:
            number = 3 * number + 1
        length += 1
    return length


print len([number for number in range(2, 60000) if is_prime(number)])
print max([chain_length(number) for number in range(1, 8000)])
