public class FinalMenu{
static void menu(){
Heading.h();
if(Validator.get("1=run 0=quit",0,1)==0){System.out.println("Thank You for Playing");System.exit(0);}
FleaProject.run(Validator.get("rings",1,100000));
menu();
}
}
