from mejapop.hosting.cli import main

if __name__ == "__main__":
    main()
